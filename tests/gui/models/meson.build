gui_test_groups += {
  'models': files('models.c'),
}
