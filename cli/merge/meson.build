cli_sources += files('commands.c', 'conflicts.c', 'diff.c', 'difference.c', 'merge.c', 'notes.c')
