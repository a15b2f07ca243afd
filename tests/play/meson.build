play_world_sources = files('world.c')
test_programs += {
  'play-commands': files('commands.c'),
  'play-random': files('random.c') + play_world_sources,
}
