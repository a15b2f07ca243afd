edit_scene = static_library('edit-scene', 'scene.c', dependencies: support_dep)
test_programs += {
  'edit-base': [files('base.c'), edit_scene],
  'edit-clone': [files('clone.c'), edit_scene],
  'edit-history': [files('history.c'), edit_scene],
  'edit-menus': [files('menus.c'), edit_scene],
  'edit-shared': [files('shared.c'), edit_scene],
  'edit-samples': files('samples.c'),
}
