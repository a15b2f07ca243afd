gui_sources += files(
  'copy-dialog.c',
  'data-page.c',
  'kinds.c',
  'record-page.c',
  'records-view.c',
  'source.c',
  'uses-tab.c',
  'views.c',
  'visits.c',
)
gui_resources += [
  'pages/data/copy-dialog.ui',
  'pages/data/data-page.ui',
  'pages/data/record-page.ui',
  'pages/data/records-view.ui',
]
subdir('form')
subdir('stats')
