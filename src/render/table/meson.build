core_sources += files(
  'arrows.c', 'badges.c', 'balls.c', 'contact.c', 'context.c', 'forces.c', 'ground.c', 'layout.c',
  'looks.c', 'momentum-diagram.c', 'names.c', 'pairs.c', 'paths.c', 'pen.c', 'table.c', 'tools.c',
  'totals.c', 'track.c',
)
