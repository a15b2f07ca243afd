# The scripts bare-root, deb, from-clone, standalone and zip test what ./dev package and ./dev windows make.

if windows
  test(
    'windows',
    executable('windows', 'win32.c', dependencies: support_dep),
    depends: erakit,
    env: test_env,
    protocol: 'tap',
    suite: 'install',
    timeout: 300,
  )
elif get_option('b_sanitize') == 'none' and not get_option('fuzz')
  # A library built with a sanitizer cannot be loaded by ordinary programs.
  test(
    'staged',
    find_program('staged'),
    args: [meson.project_build_root(), get_option('prefix')],
    depends: [erakit, manual],
    suite: 'install',
    timeout: 300,
  )
endif

if manual.length() > 0
  test('manual', find_program('manual'), args: [erakit, manual], suite: 'install', timeout: 300)
endif
