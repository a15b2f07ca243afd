test_programs += {'stored-releases': files('releases.c')}
