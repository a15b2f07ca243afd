era_sources += files('bc7.c', 'blocks.c', 'dds.c', 'texture.c')
