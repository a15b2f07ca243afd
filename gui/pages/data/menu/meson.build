gui_sources += files(
  'command-row.c',
  'menu-jobs.c',
  'menu-tab.c',
  'overview.c',
  'ring.c',
  'slot-button.c',
)
gui_resources += [
  'pages/data/menu/menu-tab.ui',
  'pages/data/menu/ring.ui',
  'pages/data/menu/slot-button.ui',
  'pages/data/menu/style.css',
]
