# What a build for Windows adds: compiler options, and `windows_resources`, the icon, version and
# manifest of each program.
windows_resources = []
if not windows
  subdir_done()
endif

add_project_arguments(
  # GCC does not align the stack for AVX values on Windows (its bug 54412).
  '-Wa,-muse-unaligned-vector-move',
  # MinGW's isnan and its kin narrow their argument in a branch that is never taken.
  '-Wno-float-conversion',
  language: 'c',
)

icon = custom_target(
  input: meson.project_source_root() / 'gui/data/org.erakit.Erakit.svg',
  output: 'erakit.ico',
  command: [find_program('make-icon'), '@INPUT@', '@OUTPUT@'],
)
script = configure_file(
  input: 'erakit.rc.in',
  output: 'erakit.rc',
  configuration: {
    'VERSION': meson.project_version(),
    'VERSION_NUMBERS': meson.project_version().replace('.', ',') + ',0',
  },
)
windows_resources = import('windows').compile_resources(
  script,
  depends: icon,
  depend_files: 'erakit.manifest',
  include_directories: include_directories('.'),
)
