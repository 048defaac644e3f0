unit_tests += {
  'methods': files('test-methods.c', '../physics/random-scene.c', '../physics/support.c'),
  'simultaneous': files('test-simultaneous.c'),
  'working': files('test-working.c', '../physics/random-scene.c', '../physics/support.c'),
}
