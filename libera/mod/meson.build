era_sources += files(
  'add.c',
  'carry.c',
  'describe.c',
  'extract.c',
  'from-judge.c',
  'from-record.c',
  'from-source.c',
  'from.c',
  'install.c',
  'overwrite.c',
  'pack.c',
  'package.c',
  'result.c',
  'status.c',
  'unpack.c',
  'zip.c',
)
era_headers += files('../include/era/mod.h')
era_exports += files('exports.txt')
