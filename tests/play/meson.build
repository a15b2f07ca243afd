foreach name : ['commands', 'random']
  test_programs += {'play-' + name: files(name + '.c')}
endforeach
