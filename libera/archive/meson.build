era_sources += files(
  'archive.c',
  'attributes.c',
  'budget.c',
  'build-entry.c',
  'build-plan.c',
  'build-queue.c',
  'build.c',
  'cipher-128.c',
  'cipher.c',
  'digest.c',
  'entry.c',
  'extract-listing.c',
  'extract-plan.c',
  'extract-refresh.c',
  'extract.c',
  'file.c',
  'footer.c',
  'format.c',
  'kind.c',
  'listing-texts.c',
  'listing.c',
  'payload.c',
  'save.c',
  'segments.c',
  'slot.c',
  'source.c',
  'table.c',
  'verify.c',
  'writer.c',
)
if host_machine.cpu_family() == 'x86_64'
  era_sources += files('cipher-avx2.c', 'cipher-avx512.c')
endif
era_headers += files('../include/era/archive.h')
era_exports += files('exports.txt')
