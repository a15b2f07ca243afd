era_sources += files('band.c', 'camera.c', 'draw.c', 'frame.c', 'portrait.c', 'shade.c')
