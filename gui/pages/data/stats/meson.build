gui_sources += files(
  'figure-table.c',
  'sheet.c',
  'stats-panel.c',
)
gui_resources += [
  'pages/data/stats/stats-panel.ui',
  'pages/data/stats/style.css',
]
