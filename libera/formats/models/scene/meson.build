era_sources += files('art.c', 'open.c', 'pose.c', 'scene.c', 'visual.c')
