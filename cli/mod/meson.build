cli_sources += files(
  'commands.c',
  'make.c',
  'ship.c',
  'status.c',
)
