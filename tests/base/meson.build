test_programs += {
  'base-errors': files('errors.c'),
  'base-files': files('files.c'),
  'base-sources': files('sources.c'),
  'base-text': files('text.c'),
  'base-task': files('task.c'),
}
