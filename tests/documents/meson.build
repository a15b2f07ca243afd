xmb_forge = static_library('xmb-forge', 'forge.c', dependencies: support_dep)
xml_oracle = static_library('xml-oracle', '../fuzz/oracle.c', dependencies: support_dep)
test_programs += {
  'documents-container': files('container.c'),
  'documents-xml': files('xml.c'),
  'documents-plain': [files('plain.c'), xml_oracle],
  'documents-xmb': [files('xmb.c'), xmb_forge],
  'documents-end-tags': files('end-tags.c'),
  'documents-hostile': [files('hostile.c'), xmb_forge],
  'documents-edit': files('edit.c'),
  'documents-commands': files('commands.c'),
  'documents-samples': files('samples.c'),
}
