gui_test_groups += {
  'buildings': files('buildings.c'),
  'changes': files('changes.c'),
  'copies': files('copies.c'),
  'forms': files('forms.c'),
  'table': files('table.c'),
  'tree': files('tree.c'),
}
