cli_sources += files('changes.c', 'commands.c', 'history.c')
