era_sources += files('draw.c', 'format.c', 'map.c', 'terrain.c')
