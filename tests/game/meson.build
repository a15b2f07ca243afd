game_fixture = static_library('game-fixture', 'fixture.c', dependencies: support_dep)
foreach name : ['layers', 'locate', 'manifest', 'replace']
  test_programs += {'game-' + name: [files(name + '.c'), game_fixture]}
endforeach
test_programs += {'game-report': [files('report.c'), [game_fixture, pe_builder]]}
foreach name : ['refresh', 'update']
  test_programs += {'game-' + name: [files(name + '.c'), archive_fixture]}
endforeach
