gui_sources += files(
  'edit-actions.c',
  'edit-page.c',
  'editor.c',
  'marks.c',
  'search-bar.c',
  'text-file.c',
)
gui_resources += [
  'pages/edit/edit-page.ui',
  'pages/edit/editor.ui',
  'pages/edit/search-bar.ui',
]
