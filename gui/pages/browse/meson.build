gui_sources += files(
  'browse-actions.c',
  'browse-page.c',
  'glimpse.c',
  'listing.c',
  'preview.c',
)
gui_resources += [
  'pages/browse/browse-page.ui',
  'pages/browse/preview.ui',
  'pages/browse/style.css',
]
