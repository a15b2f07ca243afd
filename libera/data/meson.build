era_sources += files(
  'check.c', 'cycles.c', 'factions.c', 'languages.c', 'menu.c', 'records.c', 'rules.c',
  'suggest.c', 'tables.c', 'uses.c', 'walk.c',
)
era_headers += files('../include/era/data.h')
era_exports += files('exports.txt')
subdir('play')
