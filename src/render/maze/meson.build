core_sources += files(
  'maze-ground.c',
  'maze-image.c',
  'maze-layout.c',
  'maze-marks.c',
  'maze-picture.c',
  'maze-pointers.c',
  'maze-shapes.c',
  'tree-picture.c',
)
