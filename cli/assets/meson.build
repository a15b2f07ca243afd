cli_sources += files('commands.c', 'replace.c')
