era_sources += files('format.c')
