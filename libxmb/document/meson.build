xmb_sources += files(
  'document.c', 'end-tags.c', 'number-text.c', 'same.c', 'tree.c', 'value-read.c', 'value-write.c',
  'xmb-layout.c', 'xmb-read.c', 'xmb-write.c', 'xml-error.c', 'xml-parser.c', 'xml-plain.c',
  'xml-read.c',
  'xml-syntax.c', 'xml-write.c',
)
xmb_headers += files('../include/xmb/document.h', '../include/xmb/end-tags.h')
