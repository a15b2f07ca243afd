era_sources += files('copies.c', 'entries.c', 'lines.c', 'markdown.c', 'notes.c')
era_headers += files('../../include/era/patch-notes.h')
