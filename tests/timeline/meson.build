unit_tests += {
  'seeking': files('test-seeking.c', 'scenes.c'),
  'derived': files('test-derived.c', 'scenes.c'),
}
