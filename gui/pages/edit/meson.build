gui_sources += files(
  'completion.c',
  'edit-actions.c',
  'edit-page.c',
  'editor.c',
  'fix-bar.c',
  'guide.c',
  'lookup.c',
  'marks.c',
  'owner.c',
  'meaning.c',
  'proposals.c',
  'search-bar.c',
  'spot.c',
  'text-copy.c',
  'text-file.c',
)
gui_resources += [
  'pages/edit/edit-page.ui',
  'pages/edit/editor.ui',
  'pages/edit/fix-bar.ui',
  'pages/edit/search-bar.ui',
]
