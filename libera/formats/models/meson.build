era_sources += files('format.c', 'materials.c')
