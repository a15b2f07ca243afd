era_sources += files('follow.c', 'origins.c', 'rebase.c')
era_exports += files('exports.txt')
