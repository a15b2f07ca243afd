gui_test_groups += {
  'mods': files('mods.c'),
  'truth': files('truth.c'),
}
