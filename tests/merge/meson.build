test_programs += {
  'merge-trees': files('trees.c', 'listen.c'),
  'merge-properties': files('properties.c', 'listen.c'),
}
