test_programs += {'workspace-games': files('games.c')}
