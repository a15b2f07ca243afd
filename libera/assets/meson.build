era_sources += files(
  'actions.c', 'bc7.c', 'blocks.c', 'chunks.c', 'convert.c', 'dds.c', 'materials.c', 'pack.c',
  'scaleform.c', 'texture.c', 'unpack.c',
)
era_headers += files('../include/era/assets.h')
era_exports += files('exports.txt')
