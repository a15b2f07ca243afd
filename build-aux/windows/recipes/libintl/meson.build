# GLib and GTK must link a libintl. erakit speaks English only, so this one translates nothing.
project('libintl', 'c')
static_library('intl', 'libintl.c', install: true)
install_headers('libintl.h')
