physics_support = files('support.c')

unit_tests += {
  'physics-arrangements': files('test-arrangements.c') + physics_support,
  'physics-calendar': files('test-calendar.c'),
  'physics-engine': files('test-engine.c') + physics_support,
  'physics-nasty': files('test-nasty.c') + physics_support,
  'physics-pinned': files('test-pinned.c') + physics_support,
  'physics-plain': files('test-plain.c', 'plain-engine.c') + physics_support,
  'physics-random': files('test-random.c', 'random-scene.c') + physics_support,
  'track': files('test-track.c', '../timeline/scenes.c') + physics_support,
  'track-random': files('test-track-random.c', 'small-steps.c') + physics_support,
}
