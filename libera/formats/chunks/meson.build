era_sources += files('chunks.c', 'pack.c', 'unpack.c')
