era_sources += files(
  'file.c',
  'find.c',
  'lines.c',
  'locate.c',
  'manifest-edit.c',
  'manifest.c',
  'open.c',
  'order.c',
  'path.c',
  'settings.c',
  'stack.c',
  'steam.c',
)
era_headers += files('../include/era/game.h')
era_exports += files('exports.txt')
