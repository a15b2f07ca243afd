gui_sources += files(
  'data-page.c',
  'kinds.c',
  'record-page.c',
  'records-view.c',
  'uses-tab.c',
  'views.c',
  'visits.c',
)
gui_resources += [
  'pages/data/data-page.ui',
  'pages/data/record-page.ui',
  'pages/data/records-view.ui',
  'pages/data/style.css',
]
