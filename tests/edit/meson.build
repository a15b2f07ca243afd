test_programs += {
  'edit-base': files('base.c', 'scene.c'),
  'edit-clone': files('clone.c', 'scene.c'),
  'edit-history': files('history.c', 'scene.c'),
  'edit-menus': files('menus.c', 'scene.c'),
  'edit-samples': files('samples.c'),
}
