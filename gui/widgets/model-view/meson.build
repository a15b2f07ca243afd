gui_sources += files(
  'model-canvas.c',
  'model-menu.c',
  'model-player.c',
  'model-steering.c',
  'model-tab.c',
  'model-view.c',
)
gui_resources += [
  'widgets/model-view/model-player.ui',
  'widgets/model-view/model-view.ui',
  'widgets/model-view/style.css',
]
