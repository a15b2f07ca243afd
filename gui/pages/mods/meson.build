gui_sources += files(
  'clashes.c',
  'mod-details.c',
  'mod-row.c',
  'mods-page.c',
  'new-mod-dialog.c',
)
gui_resources += [
  'pages/mods/mod-details.ui',
  'pages/mods/mod-row.ui',
  'pages/mods/mods-page.ui',
  'pages/mods/new-mod-dialog.ui',
  'pages/mods/style.css',
]
