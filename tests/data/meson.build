data_fixture = static_library('data-fixture', 'fixture.c', dependencies: support_dep)
test_programs += {
  'data-check': [files('check.c'), data_fixture],
  'data-menu': [files('menu.c'), data_fixture],
  'data-references': [files('references.c'), data_fixture],
  'data-samples': [files('samples.c'), data_fixture],
  'data-mistakes': [files('mistakes.c'), data_fixture],
  'data-names': [files('names.c'), data_fixture],
  'data-planted': files('planted.c'),
}
