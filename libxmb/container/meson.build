# The parts of ECF that libera's archives share with libxmb, without making them public.
container_dep = declare_dependency(
  link_with: static_library(
    'container', 'deflate.c', 'inflater.c', 'record.c', 'stream.c',
    dependencies: [base_dep, zlib_dep, deflate_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  dependencies: [base_dep, zlib_dep, deflate_dep],
)
xmb_sources += files('ecf.c')
xmb_headers += files('../include/xmb/ecf.h')
