model_forge = static_library('model-forge', 'forge.c', dependencies: era_private_dep)

executable(
  'invent-art',
  files('invent/build.c', 'invent/designs.c', 'invent/main.c', 'invent/paint.c'),
  link_with: model_forge,
  dependencies: era_private_dep,
)

model_fixture = static_library('model-fixture', 'fixture.c', dependencies: support_dep)
test_programs += {
  'models-curves': [files('curves.c'), [model_forge, model_fixture]],
  'models-export': [files('export.c'), model_fixture],
  'models-import': [files('import.c'), model_fixture],
  'models-read': [files('read.c'), model_fixture],
  'models-samples': [files('samples.c'), model_fixture],
  'models-scene': [files('scene.c'), model_fixture],
}
