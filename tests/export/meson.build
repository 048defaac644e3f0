unit_tests += {
  'export-files': files('test-files.c'),
  'export-variants': files('test-variants.c'),
}
