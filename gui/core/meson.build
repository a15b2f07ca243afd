gui_sources += files(
  'game-state.c',
  'item.c',
  'job.c',
  'mod-report.c',
  'picture.c',
  'queue.c',
  'rows.c',
  'session.c',
  'watch.c',
  'words.c',
  'work.c',
)
