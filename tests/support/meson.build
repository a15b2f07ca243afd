# With handle_sigill, ASan reports where UBSan has stopped a program.
test_env = {
  'ASAN_OPTIONS': 'handle_sigill=1',
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
}

support_deps = [
  era_private_dep, patcher_dep, jansson_dep, dependency('gio-2.0', include_type: 'system'),
]
support_dep = declare_dependency(
  link_with: static_library(
    'support', 'files.c', 'json.c', 'run.c', 'support.c',
    windows ? 'child-win32.c' : 'child-unix.c',
    c_args: [
      '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
      '-DERAKIT_PATH="@0@"'.format(erakit.full_path()),
    ],
    dependencies: support_deps,
  ),
  include_directories: include_directories('.', '..'),
  dependencies: support_deps,
)
