core_sources += files(
  'add-edits.c',
  'aim.c',
  'ball-edits.c',
  'collision-scene.c',
  'edit.c',
  'placement.c',
  'table-edits.c',
)
