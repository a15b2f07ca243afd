test_programs += {'schema-fields': files('fields.c')}

if is_variable('describe_fields')
  test(
    'schema-reference', find_program('reference'),
    args: [describe_fields, files('../../docs/reference/fields.md')],
    suite: 'schema',
  )
endif
