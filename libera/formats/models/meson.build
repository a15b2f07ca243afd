era_sources += files(
  'animation.c', 'convert.c', 'curve.c', 'format.c', 'geometry.c', 'material.c', 'materials.c',
  'normals.c', 'packed.c', 'read.c', 'regroup.c', 'sections.c', 'skeleton.c', 'vertex.c',
  'write.c',
)
era_headers += files('../../include/era/models.h')
era_exports += files('exports.txt')

subdir('scene')
subdir('render')
subdir('gltf')
