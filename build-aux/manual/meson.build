# The manual page and the completion, made from the table of commands, and the reference of fields,
# made from the schema. The programs for that must be able to run here.
manual = []
if windows or not meson.can_run_host_binaries()
  subdir_done()
endif

describe = executable('describe', 'describe.c', dependencies: cli_dep)
describe_fields = executable('describe-fields', 'fields.c', dependencies: era_private_dep)
foreach file : [
  ['erakit.1.in', 'erakit.1', get_option('mandir') / 'man1'],
  ['completion.sh', 'erakit', get_option('datadir') / 'bash-completion/completions'],
]
  manual += custom_target(
    input: file[0],
    output: file[1],
    command: [describe, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: file[2],
  )
endforeach

if build_gui
  install_man('erakit-gui.1')
endif
