test_programs += {
  'merge-trees': files('trees.c', 'listen.c'),
  'merge-properties': files('properties.c', 'listen.c'),
  'merge-diff': files('diff.c', 'scene.c'),
  'merge-mods': files('mods.c', 'scene.c'),
  'merge-menus': files('menus.c', 'scene.c'),
  'merge-folder': files('folder.c', 'scene.c'),
  'merge-samples': files('samples.c'),
}
