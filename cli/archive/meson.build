cli_sources += files('build.c', 'commands.c', 'extract.c', 'info.c', 'read.c')
