cli_sources += files(
  'commands.c',
  'files.c',
  'install.c',
  'manifest.c',
  'open.c',
)
