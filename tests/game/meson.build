game_fixture = files('fixture.c')
foreach name : ['layers', 'locate', 'manifest', 'replace']
  test_programs += {'game-' + name: files(name + '.c') + game_fixture}
endforeach
test_programs += {'game-update': files('update.c', '../archive/fixture.c')}
