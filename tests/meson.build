subdir('support')

# Each folder adds its programs, as {name: [sources, libraries]} or {name: [source]}. What several
# programs share is a library, so that it is compiled and linted once.
test_programs = {}
subdir('base')
subdir('documents')
subdir('cli')
subdir('archive')
subdir('patcher')
subdir('game')
subdir('mod')
subdir('play')
subdir('schema')
subdir('data')
subdir('rules')
subdir('records')
subdir('merge')
subdir('workspace')
subdir('edit')
subdir('assets')
subdir('models')
subdir('stored')
subdir('promises')

foreach name, parts : test_programs
  test(
    name,
    executable(name, parts[0], link_with: parts.get(1, []), dependencies: support_dep),
    depends: erakit,
    env: test_env,
    protocol: 'tap',
    suite: name.split('-')[0],
    timeout: 900,
  )
endforeach

subdir('manual')
subdir('install')
subdir('fuzz')
subdir('bench')
if build_gui
  subdir('gui')
endif
