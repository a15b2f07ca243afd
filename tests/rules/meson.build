test_programs += {
  'rules-players': files('players.c', 'loaded.c', '../data/fixture.c'),
  'rules-samples': files('samples.c', 'loaded.c'),
}
