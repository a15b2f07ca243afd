gui_sources += files(
  'code-view.c',
  'controls.c',
  'data-view.c',
  'dialogs.c',
  'drop-site.c',
  'item-list.c',
  'item-model.c',
  'item-row.c',
  'no-game.c',
  'one-stop.c',
  'page.c',
  'picker.c',
  'report-panel.c',
  'touch.c',
  'xml-colours.c',
)
gui_resources += [
  'widgets/code-view.ui',
  'widgets/item-list.ui',
  'widgets/item-row.ui',
  'widgets/no-game.ui',
  'widgets/picker.ui',
  'widgets/report-panel.ui',
  'widgets/style.css',
]

subdir('model-view')
