# Upstream has only headers. As in Debian's library, each is compiled once, with its own code
# switched on.
project('stb', 'c', version: '0.0')
parts = []
foreach name : ['stb_dxt', 'stb_image', 'stb_image_resize', 'stb_image_write']
  install_headers(name + '.h', subdir: 'stb')
  parts += static_library(
    name,
    configure_file(input: name + '.h', output: name + '.c', copy: true),
    c_args: ['-D@0@_IMPLEMENTATION'.format(name.to_upper()), '-include', 'string.h'],
  )
endforeach
lib = static_library('stb', link_whole: parts, install: true)
import('pkgconfig').generate(lib, name: 'stb', subdirs: 'stb')
