xmb_sources += files('checksum.c', 'read.c', 'value.c', 'write.c')
xmb_headers += files('../include/xmb/datatree.h')
xmb_exports += files('exports.txt')
