era_sources += files(
  'change.c', 'list.c', 'others.c', 'prepare.c', 'profiles.c', 'store.c', 'stored.c',
)
era_headers += files('../include/era/play.h')
era_exports += files('exports.txt')
