xmb_sources += files(
  'align.c', 'choice.c', 'describe.c', 'diff.c', 'item.c', 'likeness.c', 'lineage.c', 'match.c',
  'merge.c', 'order.c', 'slots.c', 'subject.c',
)
xmb_headers += files('../include/xmb/compare.h')
xmb_exports += files('exports.txt')
