gui_test_groups += {
  'buildings': files('buildings.c'),
}
