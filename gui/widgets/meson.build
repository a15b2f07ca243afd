gui_sources += files(
  'code-view.c',
  'controls.c',
  'dialogs.c',
  'item-list.c',
  'item-model.c',
  'item-row.c',
  'no-game.c',
  'page.c',
  'report-panel.c',
)
gui_resources += [
  'widgets/code-view.ui',
  'widgets/item-list.ui',
  'widgets/item-row.ui',
  'widgets/no-game.ui',
  'widgets/report-panel.ui',
  'widgets/style.css',
]
