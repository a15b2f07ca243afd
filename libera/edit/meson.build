era_sources += files(
  'changes.c',
  'commit.c',
  'document-edits.c',
  'follow.c',
  'history.c',
  'origins.c',
  'owner.c',
  'rebase.c',
  'step.c',
  'strings.c',
  'xpath.c',
)
era_headers += files('../include/era/changes.h')
era_exports += files('exports.txt')

subdir('art')
subdir('menus')
subdir('records')
subdir('fields')
