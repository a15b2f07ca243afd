cli_sources = files(
  'commands.c', 'help.c', 'json.c', 'main.c', 'options.c', 'print.c', 'progress.c',
)

subdir('archive')
subdir('documents')
subdir('merge')
subdir('game')
subdir('mod')
subdir('data')
subdir('patch')
subdir('assets')
subdir('phxtool')

erakit = executable(
  'erakit', cli_sources,
  dependencies: [era_dep, patcher_dep, base_dep],
  install: true,
)
