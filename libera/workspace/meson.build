era_sources += files('find.c', 'snapshot.c', 'workspace.c')
era_headers += files('../include/era/workspace.h')
era_exports += files('exports.txt')
