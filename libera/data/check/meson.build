era_sources += files(
  'bases.c', 'check.c', 'cycles.c', 'effects.c', 'fields.c', 'files.c', 'findings.c', 'inherited.c',
  'names.c', 'notes.c', 'reach.c', 'references.c', 'repeats.c', 'scan.c', 'suggest.c', 'units.c',
)
era_headers += files('../../include/era/check.h', '../../include/era/names.h')
era_exports += files('exports.txt')
