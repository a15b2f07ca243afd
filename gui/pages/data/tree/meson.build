gui_sources += files(
  'tree-chart.c',
  'tree-layout.c',
  'tree-view.c',
)
gui_resources += [
  'pages/data/tree/style.css',
  'pages/data/tree/tree-view.ui',
]
