xmb_sources += files('editor.c', 'splice.c', 'xpath.c')
xmb_headers += files('../include/xmb/edit.h')
