base_sources += files('folder.c', 'input.c', 'interrupt.c', 'original.c', 'os.c', 'output.c')
base_sources += files(
  windows ? ['os-win32.c', 'os-win32-folder.c', 'os-win32-process.c'] : 'os-unix.c',
)

base_sources += files(windows ? 'launch-win32.c' : 'launch-unix.c')

base_dep = declare_dependency(
  link_with: static_library(
    'base', base_sources,
    include_directories: xmb_private_include,
    dependencies: [glib_dep, math_dep, xxhash_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: xmb_private_include,
  dependencies: [glib_dep, math_dep, xxhash_dep],
)
