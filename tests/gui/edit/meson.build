gui_test_groups += {
  'edit': files('edit.c'),
  'assist': files('assist.c'),
}
