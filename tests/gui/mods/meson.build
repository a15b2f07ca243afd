gui_test_groups += {
  'mods': files('mods.c'),
  'truth': files('truth.c') + play_world_sources,
}
