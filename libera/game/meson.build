era_sources += files(
  'copy.c',
  'extract.c',
  'file.c',
  'find.c',
  'levels.c',
  'lines.c',
  'locate.c',
  'manifest-edit.c',
  'manifest.c',
  'open.c',
  'order.c',
  'origin.c',
  'path.c',
  'replace.c',
  'search.c',
  'settings.c',
  'stack.c',
  'steam.c',
)
era_headers += files('../include/era/game.h')
era_exports += files('exports.txt')
