merge_listen = static_library('merge-listen', 'listen.c', dependencies: support_dep)
merge_scene = static_library('merge-scene', 'scene.c', dependencies: support_dep)
test_programs += {
  'merge-trees': [files('trees.c'), merge_listen],
  'merge-properties': [files('properties.c'), merge_listen],
  'merge-diff': [files('diff.c'), merge_scene],
  'merge-mods': [files('mods.c'), merge_scene],
  'merge-menus': [files('menus.c'), merge_scene],
  'merge-folder': [files('folder.c'), merge_scene],
  'merge-loaded': [files('loaded.c'), merge_scene],
  'merge-keys': [files('keys.c'), merge_scene],
  'merge-ids': [files('ids.c'), merge_scene],
  'merge-conflicts': [files('conflicts.c'), merge_scene],
  'merge-bases': [files('bases.c'), merge_scene],
  'merge-edits': [files('edits.c', 'model.c', 'model-files.c'), merge_scene],
  'merge-notes': [files('notes.c'), merge_scene],
  'merge-samples': files('samples.c'),
}
