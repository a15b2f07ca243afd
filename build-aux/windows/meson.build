# The icon, version and manifest that Windows reads from each program.
windows_resources = []
if not windows
  subdir_done()
endif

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
