era_sources += files(
  'apply.c', 'draft.c', 'import.c', 'job.c', 'place.c', 'reset.c', 'texts.c', 'write.c',
)
era_headers += files('../../include/era/fields.h')
era_exports += files('exports.txt')
