gui_sources += files(
  'file-jobs.c',
  'game-jobs.c',
  'mod-jobs.c',
)
