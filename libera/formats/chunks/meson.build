era_sources += files('chunks.c', 'describe.c', 'format.c', 'pack.c', 'unpack.c')
