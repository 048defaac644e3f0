core_sources += files(
  'arrows.c', 'badges.c', 'balls.c', 'contact.c', 'context.c', 'ground.c', 'momentum-diagram.c', 'paths.c', 'pen.c',
  'table.c', 'tools.c', 'totals.c',
)
