cli_sources += files('changes.c', 'clone.c', 'commands.c', 'history.c', 'menu.c')
