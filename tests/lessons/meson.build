unit_tests += {
  'lessons': files('test-lessons.c', 'claim.c'),
  'collision-answers': files('test-collision-answers.c', 'claim.c'),
  'maze-answers': files('test-maze-answers.c', 'claim.c'),
}
