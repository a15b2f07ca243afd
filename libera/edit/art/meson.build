era_sources += files('look.c', 'own-look.c', 'parts.c', 'replace.c')
era_headers += files('../../include/era/art.h')
era_exports += files('exports.txt')
