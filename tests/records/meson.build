records_fixture = files('fixture.c', '../data/fixture.c')
test_programs += {
  'records-edits': files('edits.c') + records_fixture,
  'records-samples': files('samples.c') + records_fixture,
  'records-set': files('set.c') + records_fixture,
  'records-sheets': files('sheets.c') + records_fixture,
  'records-show': files('show.c') + records_fixture,
}
