unit_tests += {
  'code-language': files('test-language.c'),
  'code-method': files('test-method.c', '../physics/random-scene.c', '../physics/support.c'),
}
