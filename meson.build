project(
  'erakit', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

# Raise this only with a change that breaks programs linked against an earlier release.
abi_version = '1'

cc = meson.get_compiler('c')
pkgconfig = import('pkgconfig')
windows = host_machine.system() == 'windows'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wconversion', '-Wno-sign-conversion', '-Wformat=2', '-Wno-format-nonliteral',
    '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wold-style-definition', '-Wundef', '-Wvla',
    '-Wpointer-arith', '-Wwrite-strings', '-Wimplicit-fallthrough', '-Wredundant-decls',
    # GLib's callbacks have fixed signatures, and a struct's zero value is its default.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  '-D_GNU_SOURCE', '-D_FILE_OFFSET_BITS=64',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DERAKIT_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments(
    '-fsanitize=fuzzer-no-link', '-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION', language: 'c',
  )
endif

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
deflate_dep = dependency('libdeflate', include_type: 'system')
expat_dep = dependency('expat', include_type: 'system')
libxml_dep = dependency('libxml-2.0', include_type: 'system')
tomcrypt_dep = dependency('libtomcrypt', include_type: 'system')
xxhash_dep = dependency('libxxhash', include_type: 'system')
libarchive_dep = dependency('libarchive', include_type: 'system')
png_dep = dependency('libpng', include_type: 'system')
jansson_dep = dependency('jansson', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
stb_dep = dependency('stb', include_type: 'system')
math_dep = cc.find_library('m', required: false)

build_gui = get_option('gui').require(
  dependency('libadwaita-1', required: get_option('gui')).found()
  and dependency('gtksourceview-5', required: get_option('gui')).found(),
).allowed()

# Outside the system's own folders, the installed programs must be told where the libraries are.
install_rpath = get_option('prefix') == '/usr' ? '' : get_option('prefix') / get_option('libdir')

subdir('build-aux/windows')
subdir('libxmb')
subdir('libera')
subdir('patcher')
subdir('cli')
if build_gui
  subdir('gui')
endif
subdir('build-aux')
if get_option('tests')
  subdir('tests')
endif
