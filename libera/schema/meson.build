era_sources += files('schema.c')
