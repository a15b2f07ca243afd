gui_test_groups += {
  'look': files('look.c'),
}
