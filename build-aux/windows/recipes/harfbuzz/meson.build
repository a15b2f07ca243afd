# Upstream's build always adds the font subsetter, which nothing here uses and which takes
# longer to compile than the shaper.
project('harfbuzz', 'cpp', version: '6.0.0')
lib = shared_library(
  'harfbuzz',
  'src/harfbuzz.cc',
  cpp_args: ['-DHAVE_GLIB', '-DHAVE_GDI', '-DHB_DLL_EXPORT', '-DHB_EXTERN=__declspec(dllexport) extern', '-fno-exceptions', '-fno-rtti', '-fno-threadsafe-statics', '-Wa,-mbig-obj'],
  link_args: ['-static-libgcc', '-static-libstdc++'],
  dependencies: dependency('glib-2.0'),
  install: true,
)
install_headers(run_command('find', 'src', '-maxdepth', '1', '-name', 'hb*.h', check: true).stdout().split(), subdir: 'harfbuzz')
import('pkgconfig').generate(lib, subdirs: 'harfbuzz')
