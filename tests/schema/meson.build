test_programs += {'schema-fields': files('fields.c')}
