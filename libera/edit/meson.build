era_sources += files(
  'changes.c',
  'commit.c',
  'document-edits.c',
  'history.c',
  'owner.c',
  'step.c',
  'strings.c',
  'xpath.c',
)
era_headers += files('../include/era/changes.h')
era_exports += files('exports.txt')

subdir('art')
subdir('bases')
subdir('menus')
subdir('records')
subdir('fields')
