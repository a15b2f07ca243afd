asset_builder_sources = files('builder.c')

test_programs += {
  'assets-datatree': files('datatree.c'),
  'assets-models': files('models.c') + asset_builder_sources,
  'assets-textures': files('textures.c') + asset_builder_sources,
  'assets-menus': files('menus.c') + asset_builder_sources,
  'assets-phxtool': files('phxtool.c') + asset_builder_sources,
}
