gui_test_groups += {
  'drop': files('drop.c'),
  'faults': files('faults.c'),
  'usable': files('usable.c'),
  'window': files('window.c'),
}
