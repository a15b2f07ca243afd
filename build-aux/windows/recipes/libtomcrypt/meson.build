# Only the hashes that erakit uses, out of some 400 source files.
project('libtomcrypt', 'c', version: '1.18.2')
lib = static_library(
  'tomcrypt',
  'src/hashes/sha1.c',
  'src/hashes/sha2/sha256.c',
  'src/hashes/tiger.c',
  'src/misc/crypt/crypt_argchk.c',
  c_args: ['-DLTC_SOURCE', '-DLTC_NO_TEST'],
  include_directories: 'src/headers',
  install: true,
)
install_subdir('src/headers', install_dir: get_option('includedir'), strip_directory: true)
import('pkgconfig').generate(lib, name: 'libtomcrypt')
