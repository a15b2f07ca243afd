gui_sources += files('look-tab.c', 'look.c', 'repaint.c', 'texture-card.c', 'texture-view.c')
gui_resources += [
  'widgets/texture/look-tab.ui',
  'widgets/texture/style.css',
  'widgets/texture/texture-card.ui',
  'widgets/texture/texture-view.ui',
]
