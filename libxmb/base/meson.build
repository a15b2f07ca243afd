# Private helpers without state of their own. Each library and program links its own copy.
base_sources = files(
  'arena.c', 'fail.c', 'glob.c', 'hash.c', 'name.c', 'nearest.c', 'number.c', 'text.c',
)
xmb_sources += files('core.c')
xmb_headers += files('../include/xmb/core.h')
