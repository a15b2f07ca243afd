era_public_include = include_directories('include')
era_private_include = include_directories('.', 'include')

era_sources = []
era_headers = files('include/era/era.h')
era_exports = []

subdir('core')
subdir('archive')
subdir('game')
subdir('formats')
subdir('schema')
subdir('workspace')
subdir('data')
subdir('merge')
subdir('edit')
subdir('mod')
subdir('play')
subdir('report')

era_deps = [
  base_dep, container_dep, tomcrypt_dep, xxhash_dep, libarchive_dep, png_dep, jansson_dep, csv_dep,
  stb_dep,
]

# Compiled once, for the shared library and for the tests, which also call what it hides.
era_objects = static_library(
  'era-objects', era_sources,
  c_args: '-DERA_BUILDING',
  include_directories: era_private_include,
  dependencies: era_deps,
  gnu_symbol_visibility: 'hidden',
)
era_private_dep = declare_dependency(
  link_with: era_objects,
  include_directories: era_private_include,
  dependencies: era_deps + xmb_private_dep,
)

libera = library(
  'era',
  objects: era_objects.extract_all_objects(recursive: false),
  dependencies: era_deps + xmb_dep,
  version: meson.project_version(),
  soversion: abi_version,
  install: true,
  install_rpath: install_rpath,
)
era_dep = declare_dependency(
  link_with: libera, include_directories: era_public_include, dependencies: xmb_dep,
)

install_headers(era_headers, subdir: 'erakit/era')
pkgconfig.generate(
  name: 'libera',
  description: 'Reads and builds the archives and mods of Halo Wars',
  libraries: ['-L${libdir}', '-lera'],
  requires: ['glib-2.0', 'libxmb'],
  subdirs: 'erakit',
)
