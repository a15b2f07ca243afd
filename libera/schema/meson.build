era_sources += files(
  'conditions.c', 'fields.c', 'files.c', 'kinds.c', 'load.c', 'records.c', 'references.c',
  'values.c',
)
era_sources += custom_target(
  input: files(
    'data/abilities.xml', 'data/common.xml', 'data/effects.xml', 'data/files.xml',
    'data/gamedata.xml', 'data/leaders.xml', 'data/lists.xml', 'data/menus.xml',
    'data/objects.xml', 'data/powers.xml', 'data/scenarios.xml', 'data/scripts.xml',
    'data/squads.xml', 'data/tactics.xml', 'data/techs.xml', 'data/types.xml', 'data/visuals.xml',
  ),
  output: 'schema-sources.c',
  command: [find_program('embed'), '@INPUT@'],
  capture: true,
)
era_headers += files('../include/era/schema.h')
era_exports += files('exports.txt')
