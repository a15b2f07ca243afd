test_programs += {'cli-framework': files('framework.c')}

if not windows
  test_programs += {'cli-interrupt': files('interrupt.c')}
  test('exports-libxmb', find_program('exports'), args: [libxmb, xmb_exports], suite: 'cli')
  test('exports-libera', find_program('exports'), args: [libera, era_exports], suite: 'cli')
  test(
    'cli-reference', find_program('reference'),
    args: [files('../../build-aux/manual/reference', '../../docs/reference/commands.md'), erakit],
    suite: 'cli',
  )
endif
