era_sources += files('move.c', 'slot.c', 'stages.c', 'usable.c')
era_headers += files('../../include/era/menus.h')
era_exports += files('exports.txt')
