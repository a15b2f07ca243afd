invented = static_library('invented', 'invented.c', dependencies: support_dep)
snapshot = static_library('snapshot', 'snapshot.c', dependencies: support_dep)
world_dep = declare_dependency(
  link_with: [
    static_library('world', 'world.c', dependencies: support_dep), snapshot, invented, pe_builder,
  ],
  dependencies: support_dep,
)
promises = ['calls', 'work', 'people']
promises_helpers = []
promises_args = []
promises_depends = [erakit]

# These preload a library into erakit.
if host_machine.system() == 'linux'
  injector = shared_module('injector', 'injector.c', override_options: 'b_sanitize=none')
  promises_depends += injector
  promises_args += [
    '-DINJECTOR_PATH="@0@"'.format(injector.full_path()),
    '-DLOCALE_FOLDER="@0@"'.format(meson.current_build_dir() / 'locales'),
  ]
  promises_helpers += static_library(
    'process', 'process.c', c_args: promises_args, dependencies: support_dep,
  )
  promises += ['faults', 'hostile', 'limits', 'locale']
endif

foreach name : promises
  test(
    'promises-' + name,
    executable(
      'promises-' + name, name + '.c',
      c_args: promises_args,
      link_with: promises_helpers,
      dependencies: world_dep,
    ),
    depends: promises_depends,
    env: test_env,
    protocol: 'tap',
    suite: 'promises',
    # The longest start first.
    priority: 1,
    timeout: 1800,
  )
endforeach
