# The app's tests use these too.
pe_builder_sources = files('pe-builder.c')

test_programs += {
  'patcher-patches': files('patches.c') + pe_builder_sources,
  'patcher-commands': files('commands.c') + pe_builder_sources,
}
