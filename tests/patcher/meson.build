pe_builder = static_library('pe-builder', 'pe-builder.c', dependencies: support_dep)
test_programs += {
  'patcher-patches': [files('patches.c'), pe_builder],
  'patcher-commands': [files('commands.c'), pe_builder],
}
