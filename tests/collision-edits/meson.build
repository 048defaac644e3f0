unit_tests += {
  'ball-edits': files('test-ball-edits.c'),
  'table-edits': files('test-table-edits.c'),
  'random-edits': files('test-random-edits.c'),
}
