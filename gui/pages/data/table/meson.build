gui_sources += files(
  'columns.c',
  'grid-drawing.c',
  'grid-input.c',
  'grid.c',
  'table-content.c',
  'table-jobs.c',
  'table-view.c',
)
gui_resources += [
  'pages/data/table/style.css',
  'pages/data/table/table-view.ui',
]
