gui_sources += files(
  'buildings-page.c',
  'ring.c',
  'slot-button.c',
  'tables.c',
)
gui_resources += [
  'pages/buildings/buildings-page.ui',
  'pages/buildings/ring.ui',
  'pages/buildings/slot-button.ui',
  'pages/buildings/style.css',
]
