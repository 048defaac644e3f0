core_sources += files(
  'list-picture.c',
  'maze-cells.c',
  'maze-layout.c',
  'maze-marks.c',
  'maze-picture.c',
  'maze-route.c',
  'tree-picture.c',
)
