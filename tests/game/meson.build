game_fixture = files('fixture.c')
foreach name : ['layers', 'locate', 'manifest', 'replace']
  test_programs += {'game-' + name: files(name + '.c') + game_fixture}
endforeach
test_programs += {'game-report': files('report.c', '../patcher/pe-builder.c') + game_fixture}
foreach name : ['refresh', 'update']
  test_programs += {'game-' + name: files(name + '.c', '../archive/fixture.c')}
endforeach
