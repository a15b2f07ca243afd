test_programs += {
  'base-files': files('files.c'),
  'base-text': files('text.c'),
  'base-task': files('task.c'),
}
