era_sources += files(
  'blob.c', 'combine.c', 'conflict.c', 'diff.c', 'menus.c', 'plan.c', 'record.c',
  'rules.c', 'summary.c', 'updates.c', 'write.c',
)
era_headers += files('../include/era/merge.h')
era_exports += files('exports.txt')
