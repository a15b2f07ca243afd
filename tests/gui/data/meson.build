gui_test_groups += {
  'buildings': files('buildings.c'),
  'copies': files('copies.c'),
  'forms': files('data.c', 'forms.c'),
}
