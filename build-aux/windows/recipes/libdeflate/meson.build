# Upstream's makefile guesses the target from the machine that it runs on.
project('libdeflate', 'c', version: '1.14')
lib = static_library(
  'deflate',
  run_command('find', 'lib', '-name', '*.c', check: true).stdout().split(),
  install: true,
)
install_headers('libdeflate.h')
import('pkgconfig').generate(lib, name: 'libdeflate')
