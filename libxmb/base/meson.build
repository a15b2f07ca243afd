# Private helpers without state of their own. Each library and program links its own copy.
base_dep = declare_dependency(
  link_with: static_library(
    'base',
    'arena.c', 'fail.c', 'folder.c', 'glob.c', 'hash.c', 'input.c', 'name.c', 'nearest.c',
    'number.c', 'original.c', 'os.c', 'output.c', 'text.c',
    windows ? ['os-win32.c', 'os-win32-folder.c', 'os-win32-process.c'] : 'os-unix.c',
    include_directories: xmb_private_include,
    dependencies: [glib_dep, math_dep, xxhash_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: xmb_private_include,
  dependencies: [glib_dep, math_dep, xxhash_dep],
)
