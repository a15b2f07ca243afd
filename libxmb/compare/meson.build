xmb_sources += files(
  'align.c', 'describe.c', 'diff.c', 'item.c', 'likeness.c', 'match.c', 'merge.c', 'order.c',
  'slots.c', 'subject.c',
)
xmb_headers += files('../include/xmb/compare.h')
xmb_exports += files('exports.txt')
