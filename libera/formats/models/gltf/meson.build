era_sources += files(
  'export.c', 'export-animations.c', 'export-materials.c', 'import.c', 'import-bones.c',
  'import-materials.c', 'import-mesh.c', 'import-nodes.c', 'import-pictures.c', 'pictures.c',
  'reader.c', 'writer.c',
)
