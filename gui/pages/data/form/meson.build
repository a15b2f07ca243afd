gui_sources += files(
  'choices.c',
  'draft.c',
  'edits.c',
  'field-actions.c',
  'field-input.c',
  'field-row.c',
  'fields-tab.c',
  'form.c',
  'item-dialog.c',
  'labels.c',
  'layout.c',
  'members.c',
  'outline.c',
  'rows.c',
  'value-entry.c',
)
gui_resources += [
  'pages/data/form/fields-tab.ui',
  'pages/data/form/item-dialog.ui',
  'pages/data/form/style.css',
]
