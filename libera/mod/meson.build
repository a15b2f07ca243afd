era_sources += files(
  'add.c',
  'describe.c',
  'from.c',
  'install.c',
  'pack.c',
  'package.c',
  'result.c',
  'status.c',
  'unpack.c',
  'zip.c',
)
era_headers += files('../include/era/mod.h')
era_exports += files('exports.txt')
