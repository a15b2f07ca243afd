era_sources += files(
  'additions.c',
  'clone.c',
  'delete.c',
  'entries.c',
  'family.c',
  'picker.c',
)
era_headers += files('../../include/era/clone.h')
era_exports += files('exports.txt')
