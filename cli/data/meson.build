cli_sources += files('check.c', 'commands.c', 'menu.c', 'place.c', 'refs.c')
