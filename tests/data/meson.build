test_programs += {
  'data-check': files('check.c', 'fixture.c'),
  'data-menu': files('menu.c', 'fixture.c'),
  'data-references': files('references.c', 'fixture.c'),
  'data-samples': files('samples.c', 'fixture.c'),
  'data-mistakes': files('mistakes.c', 'fixture.c'),
  'data-names': files('names.c', 'fixture.c'),
  'data-planted': files('planted.c'),
}
