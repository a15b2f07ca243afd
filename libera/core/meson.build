era_sources += files('core.c', 'note.c', 'documents.c', 'task.c')
era_headers += files('../include/era/core.h', '../include/era/documents.h')
era_exports += files('exports.txt')
