rules_loaded = static_library('rules-loaded', 'loaded.c', dependencies: support_dep)
test_programs += {
  'rules-players': [files('players.c'), [rules_loaded, data_fixture]],
  'rules-samples': [files('samples.c'), rules_loaded],
}
