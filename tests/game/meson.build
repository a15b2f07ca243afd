game_fixture = files('fixture.c')
foreach name : ['layers', 'locate', 'manifest', 'replace']
  test_programs += {'game-' + name: files(name + '.c') + game_fixture}
endforeach
foreach name : ['refresh', 'update']
  test_programs += {'game-' + name: files(name + '.c', '../archive/fixture.c')}
endforeach
