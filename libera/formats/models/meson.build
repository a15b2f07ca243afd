era_sources += files(
  'animation.c', 'curve.c', 'format.c', 'geometry.c', 'material.c', 'materials.c', 'model.c',
  'packed.c', 'sections.c', 'skeleton.c', 'vertex.c',
)
era_headers += files('../../include/era/models.h')
era_exports += files('exports.txt')

subdir('scene')
subdir('render')
