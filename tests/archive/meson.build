foreach name : ['build', 'cipher', 'damage', 'extract', 'foreign', 'listing', 'read', 'round-trip', 'samples']
  test_programs += {'archive-' + name: files(name + '.c', 'fixture.c')}
endforeach
