test_programs += {'cli-framework': files('framework.c')}
