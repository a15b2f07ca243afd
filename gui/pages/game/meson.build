gui_sources += files(
  'game-page.c',
)
gui_resources += [
  'pages/game/game-page.ui',
]
