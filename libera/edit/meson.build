era_sources += files(
  'changes.c',
  'commit.c',
  'document-edits.c',
  'fix.c',
  'history.c',
  'owner.c',
  'preview.c',
  'step.c',
  'strings.c',
  'xpath.c',
)
era_headers += files('../include/era/changes.h', '../include/era/fix.h')
era_exports += files('exports.txt')

subdir('art')
subdir('bases')
subdir('menus')
subdir('records')
subdir('fields')
