era_sources += files(
  'check.c', 'cycles.c', 'factions.c', 'menu.c', 'records.c', 'rules.c',
  'source.c', 'suggest.c', 'tables.c', 'uses.c',
)
era_headers += files('../include/era/data.h')
era_exports += files('exports.txt')
