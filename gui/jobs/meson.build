gui_sources += files(
  'edit-jobs.c',
  'file-jobs.c',
  'game-jobs.c',
  'list-jobs.c',
  'mod-jobs.c',
  'record-jobs.c',
)
