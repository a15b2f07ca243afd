invented_sources = files('invented.c')
snapshot_sources = files('snapshot.c')
world_dep = declare_dependency(
  link_with: static_library(
    'world', 'world.c', snapshot_sources, invented_sources, pe_builder_sources,
    dependencies: support_dep,
  ),
  dependencies: support_dep,
)
promises = {'calls': files('calls.c'), 'work': files('work.c'), 'people': files('people.c')}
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
  promises += {
    'faults': files('faults.c', 'process.c'),
    'hostile': files('hostile.c', 'process.c'),
    'limits': files('limits.c', 'process.c'),
    'locale': files('locale.c', 'process.c'),
  }
endif

foreach name, sources : promises
  test(
    'promises-' + name,
    executable('promises-' + name, sources, c_args: promises_args, dependencies: world_dep),
    depends: promises_depends,
    env: test_env,
    protocol: 'tap',
    suite: 'promises',
    # The longest start first.
    priority: 1,
    timeout: 1800,
  )
endforeach
