cli_sources += files('commands.c', 'summary.c')
