foreach name : ['build', 'cipher', 'damage', 'extract', 'listing', 'read', 'round-trip', 'samples']
  test_programs += {'archive-' + name: files(name + '.c', 'fixture.c')}
endforeach
