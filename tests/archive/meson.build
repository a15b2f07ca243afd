archive_fixture = static_library('archive-fixture', 'fixture.c', dependencies: support_dep)
foreach name : ['build', 'cipher', 'damage', 'extract', 'foreign', 'listing', 'read', 'round-trip', 'samples']
  test_programs += {'archive-' + name: [files(name + '.c'), archive_fixture]}
endforeach
