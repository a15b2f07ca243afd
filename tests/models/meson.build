forge_sources = files('forge.c')

executable(
  'invent-art',
  files('invent/build.c', 'invent/designs.c', 'invent/main.c', 'invent/paint.c') + forge_sources,
  dependencies: era_private_dep,
)
