era_sources += files('actions.c', 'convert.c')
era_headers += files('../include/era/assets.h')
era_exports += files('exports.txt')

subdir('chunks')
subdir('textures')
subdir('models')
subdir('scaleform')
