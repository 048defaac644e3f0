unit_tests += {
  'maze-picture': files('test-maze-picture.c', 'sheet.c'),
  'tree-picture': files('test-tree-picture.c', 'sheet.c'),
}
