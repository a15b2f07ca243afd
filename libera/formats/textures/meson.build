era_sources += files('bc7.c', 'blocks.c', 'dds.c', 'format.c', 'picture.c', 'texture.c')
