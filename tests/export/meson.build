unit_tests += {
  'export-files': files('test-files.c'),
  'export-versions': files('test-versions.c'),
}
