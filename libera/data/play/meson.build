era_sources += files(
  'effect.c', 'links.c', 'offers.c', 'phrases.c', 'player.c', 'reach.c', 'sentences.c',
  'stats.c', 'tree.c', 'weapons.c',
)
era_headers += files('../../include/era/rules.h')
era_exports += files('exports.txt')
