xmb_public_include = include_directories('include')
xmb_private_include = include_directories('.', 'include')

xmb_sources = []
xmb_headers = files('include/xmb/xmb.h')
xmb_exports = files('exports.txt')

subdir('base')
subdir('system')
subdir('container')
subdir('document')
subdir('edit')
subdir('compare')
subdir('datatree')

xmb_deps = [base_dep, container_dep, expat_dep, libxml_dep, zlib_dep, deflate_dep, math_dep]

# Compiled once, for the shared library and for the tests, which also call what it hides.
xmb_objects = static_library(
  'xmb-objects', xmb_sources,
  c_args: '-DXMB_BUILDING',
  dependencies: xmb_deps,
  gnu_symbol_visibility: 'hidden',
)
xmb_private_dep = declare_dependency(link_with: xmb_objects, dependencies: xmb_deps)

libxmb = library(
  'xmb',
  objects: xmb_objects.extract_all_objects(recursive: false),
  dependencies: xmb_deps,
  version: meson.project_version(),
  soversion: abi_version,
  install: true,
)
xmb_dep = declare_dependency(
  link_with: libxmb, include_directories: xmb_public_include, dependencies: glib_dep,
)

install_headers(xmb_headers, subdir: 'erakit/xmb')
pkgconfig.generate(
  name: 'libxmb',
  description: 'Reads, writes, edits and merges the XML and XMB documents of Halo Wars',
  libraries: ['-L${libdir}', '-lxmb'],
  requires: 'glib-2.0',
  subdirs: 'erakit',
)
