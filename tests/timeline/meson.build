unit_tests += {
  'seeking': files('test-seeking.c', 'scenes.c'),
  'first-collision': files('test-lookahead.c', 'scenes.c'),
  'student': files('test-student.c', 'scenes.c'),
  'track-timeline': files('test-track.c', 'scenes.c'),
  'derived': files('test-derived.c', 'scenes.c'),
  'timeline-random': files('test-random.c', 'scenes.c', '../physics/random-scene.c',
                           '../physics/support.c'),
}
