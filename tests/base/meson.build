unit_tests += {
  'numbers': files('test-numbers.c'),
  'writing': files('test-writing.c'),
  'language': files('test-language.c'),
}
