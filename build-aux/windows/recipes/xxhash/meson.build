# Upstream's makefile guesses the target from the machine that it runs on.
project('xxhash', 'c', version: '0.8.1')
lib = static_library('xxhash', 'xxhash.c', install: true)
install_headers('xxhash.h')
import('pkgconfig').generate(lib, name: 'libxxhash')
