records_fixture = [
  static_library('records-fixture', 'fixture.c', dependencies: support_dep), data_fixture,
]
test_programs += {
  'records-edits': [files('edits.c'), records_fixture],
  'records-samples': [files('samples.c'), records_fixture],
  'records-set': [files('set.c'), records_fixture],
  'records-sheets': [files('sheets.c'), records_fixture],
  'records-show': [files('show.c'), records_fixture],
}
