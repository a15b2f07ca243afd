era_sources += files(
  'carry.c', 'choices.c', 'combine.c', 'diff-trees.c', 'diff.c', 'dispute.c', 'effects.c',
  'folder.c', 'forks.c', 'leaders.c', 'load.c', 'menus.c', 'missing.c', 'mods.c', 'namesakes.c',
  'nodes.c', 'origins.c', 'parsed.c', 'plan.c', 'record.c', 'report.c', 'retext.c', 'rules.c',
  'scope.c', 'script-ids.c', 'script-operations.c', 'script.c', 'state.c', 'strings.c', 'summary.c',
  'swap.c', 'table-files.c', 'table.c', 'tree.c', 'uses.c', 'words-values.c', 'words.c',
  'write.c',
)
era_headers += files('../include/era/merge.h')
era_exports += files('exports.txt')

subdir('notes')
