era_sources += files('slot.c')
era_exports += files('exports.txt')
