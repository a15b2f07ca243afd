cli_sources = files(
  'advice.c', 'arguments.c', 'commands.c', 'help.c', 'json.c', 'mod-names.c', 'options.c', 'print.c',
  'progress.c', 'spool.c',
)

subdir('archive')
subdir('documents')
subdir('merge')
subdir('game')
subdir('mod')
subdir('play')
subdir('edit')
subdir('data')
subdir('records')
subdir('patch')
subdir('assets')
subdir('phxtool')

# All but main(), so that the manual can be made from the table of commands.
cli_deps = [era_dep, patcher_dep, base_dep, jansson_dep]
cli_dep = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: cli_deps),
  include_directories: include_directories('.'),
  dependencies: cli_deps,
)

erakit = executable(
  'erakit', 'main.c', windows_resources,
  dependencies: cli_dep,
  install: true,
  install_rpath: install_rpath,
)
