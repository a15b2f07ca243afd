# Linked into both front ends. It knows nothing of libera.
patcher_dep = declare_dependency(
  link_with: static_library(
    'patcher', 'backup.c', 'patch-state.c', 'patcher.c', 'patches.c', 'pe.c', 'program.c',
    dependencies: base_dep,
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: include_directories('.', '..'),
  dependencies: base_dep,
)
