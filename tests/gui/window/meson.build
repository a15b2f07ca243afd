gui_test_groups += {
  'drop': files('drop.c'),
  'faults': files('faults.c'),
  'window': files('window.c'),
}
