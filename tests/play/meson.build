play_world = static_library('play-world', 'world.c', dependencies: support_dep)
test_programs += {
  'play-commands': [files('commands.c'), pe_builder],
  'play-random': [files('random.c'), play_world],
}
