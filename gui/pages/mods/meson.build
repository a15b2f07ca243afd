gui_sources += files(
  'banner.c',
  'conflict-cards.c',
  'conflicts-view.c',
  'mod-details.c',
  'mod-row.c',
  'mods-page.c',
  'new-mod-dialog.c',
  'pack-dialog.c',
  'play-dialog.c',
  'profile-bar.c',
  'together.c',
)
gui_resources += [
  'pages/mods/conflicts-view.ui',
  'pages/mods/mod-details.ui',
  'pages/mods/mod-row.ui',
  'pages/mods/mods-page.ui',
  'pages/mods/new-mod-dialog.ui',
  'pages/mods/profile-bar.ui',
  'pages/mods/style.css',
]
