cli_sources += files('commands.c', 'open.c')
