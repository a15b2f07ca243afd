forge_sources = files('forge.c')

executable(
  'invent-art',
  files('invent/build.c', 'invent/designs.c', 'invent/main.c', 'invent/paint.c') + forge_sources,
  dependencies: era_private_dep,
)

model_fixture = files('fixture.c')
test_programs += {
  'models-curves': files('curves.c') + forge_sources + model_fixture,
  'models-export': files('export.c') + model_fixture,
  'models-import': files('import.c') + model_fixture,
  'models-read': files('read.c') + model_fixture,
  'models-samples': files('samples.c') + model_fixture,
  'models-scene': files('scene.c') + model_fixture,
}
