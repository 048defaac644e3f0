core_sources += files(
  'array-picture.c',
  'list-picture.c',
  'maze-cells.c',
  'maze-layout.c',
  'maze-lines.c',
  'maze-marks.c',
  'maze-picture.c',
  'maze-route.c',
  'maze-symbols.c',
  'tree-picture.c',
)
