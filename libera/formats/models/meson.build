era_sources += files('materials.c')
