foreach name : ['levels', 'make', 'package', 'samples', 'status']
  test_programs += {'mod-' + name: [files(name + '.c'), game_fixture]}
endforeach
