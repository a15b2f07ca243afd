test_programs += {
  'documents-container': files('container.c'),
  'documents-xml': files('xml.c'),
  'documents-plain': files('plain.c', '../fuzz/oracle.c'),
  'documents-xmb': files('xmb.c', 'forge.c'),
  'documents-end-tags': files('end-tags.c'),
  'documents-hostile': files('hostile.c', 'forge.c'),
  'documents-edit': files('edit.c'),
  'documents-commands': files('commands.c'),
  'documents-samples': files('samples.c'),
}
