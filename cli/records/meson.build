cli_sources += files('commands.c', 'json.c', 'lines.c', 'set.c', 'show.c', 'table.c', 'view.c')
