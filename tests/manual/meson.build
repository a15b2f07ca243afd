if windows or get_option('fuzz')
  subdir_done()
endif

python = find_program('python3')
write_exe = executable('write-exe', 'write-exe.c', link_with: pe_builder, dependencies: support_dep)
foreach name, arguments : {'links': [], 'commands': [erakit, write_exe]}
  test(
    'manual-' + name, python,
    args: ['-B', files(name + '.py'), arguments],
    protocol: 'tap',
    suite: 'manual',
    timeout: 900,
  )
endforeach
