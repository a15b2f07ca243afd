era_sources += files('scaleform.c')
