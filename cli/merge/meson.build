cli_sources += files('commands.c', 'difference.c')
