cli_sources += files('check.c', 'commands.c', 'place.c', 'refs.c')
