# Each is NAME.c here, has its seeds in seeds.c, and its findings in kept/NAME.
fuzz_targets = [
  'animation',
  'archive',
  'check',
  'csv',
  'datatree',
  'dds',
  'deflate',
  'ecf',
  'from-record',
  'history',
  'gltf',
  'hwmod',
  'listing',
  'manifest',
  'merge',
  'merge-record',
  'model',
  'pe',
  'picture',
  'profile',
  'scaleform',
  'spot',
  'steam',
  'terrain',
  'visual',
  'xmb',
  'xml',
]

fuzz_dep = declare_dependency(
  compile_args: '-DINVENTED_ART="@0@/testdata/game/root/art"'.format(meson.project_source_root()),
  link_with: [
    static_library(
      'fuzz-support', 'model-seeds.c', 'seeds.c', 'seeds-pictures.c', dependencies: support_dep,
    ),
    xml_oracle, model_forge, invented, pe_builder,
  ],
  dependencies: support_dep,
)
fuzz_replay = static_library('fuzz-replay', 'replay.c', dependencies: support_dep)
executable('write-seeds', 'write-seeds.c', dependencies: fuzz_dep)

# The editor's reader needs nothing of GTK.
app_readers = {
  'spot': declare_dependency(sources: '../../gui/pages/edit/spot.c', include_directories: '../../gui'),
}

foreach name : fuzz_targets
  dependencies = [fuzz_dep, app_readers.get(name, [])]
  if get_option('fuzz')
    executable('fuzz-' + name, name + '.c', dependencies: dependencies, link_args: '-fsanitize=fuzzer')
  else
    test(
      'fuzz-' + name,
      executable('fuzz-' + name, name + '.c', dependencies: dependencies, link_whole: fuzz_replay),
      args: name,
      env: test_env,
      protocol: 'tap',
      suite: 'fuzz',
      timeout: 900,
    )
  endif
endforeach
