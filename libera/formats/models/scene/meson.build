era_sources += files('art.c', 'load.c', 'open.c', 'pose.c', 'scene.c', 'visual.c')
