core_sources += files(
  'group-direct.c',
  'group.c',
  'impulse.c',
  'none.c',
  'pencil.c',
  'projection.c',
  'reflections.c',
  'simultaneous.c',
  'slope.c',
  'striker.c',
  'summary.c',
)
