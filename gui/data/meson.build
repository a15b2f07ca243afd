datadir = get_option('datadir')

install_data(app_id + '.desktop', install_dir: datadir / 'applications')
install_data(app_id + '.metainfo.xml', install_dir: datadir / 'metainfo')
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
# The same at 256 pixels, from rsvg-convert, for systems that cannot load SVG.
install_data(app_id + '.png', install_dir: datadir / 'icons/hicolor/256x256/apps')
