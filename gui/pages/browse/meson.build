gui_sources += files(
  'browse-actions.c',
  'browse-page.c',
  'listing.c',
  'preview.c',
)
gui_resources += [
  'pages/browse/browse-page.ui',
  'pages/browse/preview.ui',
]
