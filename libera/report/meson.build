era_sources += files('report.c')
era_headers += files('../include/era/report.h')
era_exports += files('exports.txt')
