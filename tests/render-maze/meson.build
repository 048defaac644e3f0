maze_support = files('support.c', '../render-table/canvas.c')
unit_tests += {
  'listing-picture': files('test-listing-picture.c') + maze_support,
  'maze-lists': files('test-lists.c') + maze_support,
  'maze-picture': files('test-maze-picture.c') + maze_support,
  'tree-picture': files('test-tree-picture.c') + maze_support,
}
