gui_sources += files(
  'changes-view.c',
  'revert.c',
)
gui_resources += ['pages/data/changes/changes-view.ui']
