era_sources += files(
  'entries.c', 'factions.c', 'languages.c', 'load.c', 'menu.c', 'records.c', 'renames.c',
  'slots.c', 'tables.c', 'uses.c', 'walk.c',
)
era_headers += files('../include/era/data.h')
era_exports += files('exports.txt')
subdir('play')
subdir('check')
subdir('fields')
