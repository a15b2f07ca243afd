cli_sources += files('commands.c', 'modes.c')
