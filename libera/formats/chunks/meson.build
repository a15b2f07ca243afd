era_sources += files('chunks.c', 'format.c', 'pack.c', 'unpack.c')
