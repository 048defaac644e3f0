core_sources += files(
  'add-edits.c',
  'aim.c',
  'ball-edits.c',
  'ball-text.c',
  'collision-scene.c',
  'edit.c',
  'placement.c',
  'restart.c',
  'table-edits.c',
  'templates.c',
)
