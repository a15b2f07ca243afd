asset_builder_sources = files('builder.c', 'pictures.c')

test_programs += {
  'assets-datatree': files('datatree.c'),
  'assets-models': files('models.c') + asset_builder_sources,
  'assets-textures': files('textures.c') + asset_builder_sources,
  'assets-encode': files('encode.c') + asset_builder_sources,
  'assets-bc7': files('bc7.c') + asset_builder_sources,
  'assets-maps': files('maps.c') + asset_builder_sources,
  'assets-look': files('look.c') + asset_builder_sources,
  'assets-menus': files('menus.c') + asset_builder_sources,
  'assets-phxtool': files('phxtool.c') + asset_builder_sources,
}
