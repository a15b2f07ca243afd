era_sources += files(
  'levels.c',
)
era_headers += files('../include/era/mod.h')
era_exports += files('exports.txt')
