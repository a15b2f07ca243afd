gui_test_groups += {
  'browse': files('browse.c'),
}
