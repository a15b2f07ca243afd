era_sources += files(
  'bc7-decode.c',
  'bc7-encode.c',
  'bc7-modes.c',
  'bc7-portable.c',
  'blocks-decode.c',
  'blocks-encode.c',
  'dds.c',
  'decode.c',
  'encode.c',
  'format.c',
  'mips.c',
  'picture.c',
  'plain.c',
  'request.c',
  'usage.c',
)
if host_machine.cpu_family() == 'x86_64'
  era_sources += files('bc7-avx2.c')
endif
