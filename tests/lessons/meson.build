unit_tests += {
  'lessons': files('test-lessons.c', 'claim.c'),
  'lesson-collisions': files('test-collision-answers.c', 'code-checks.c', 'claim.c'),
  'lesson-mazes': files('test-maze-answers.c', 'claim.c'),
}
