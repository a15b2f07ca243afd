era_sources += files(
  'columns.c', 'form.c', 'match.c', 'path.c', 'select.c', 'sheet.c', 'table.c', 'values.c',
)
era_headers += files('../../include/era/records.h', '../../include/era/table.h')
era_exports += files('exports.txt')
