asset_builder = static_library('asset-builder', 'builder.c', 'pictures.c', dependencies: support_dep)
test_programs += {
  'assets-datatree': files('datatree.c'),
  'assets-models': [files('models.c'), asset_builder],
  'assets-textures': [files('textures.c'), asset_builder],
  'assets-encode': [files('encode.c'), asset_builder],
  'assets-bc7': [files('bc7.c'), asset_builder],
  'assets-maps': [files('maps.c'), asset_builder],
  'assets-look': [files('look.c'), asset_builder],
  'assets-menus': [files('menus.c'), asset_builder],
  'assets-phxtool': [files('phxtool.c'), asset_builder],
}
