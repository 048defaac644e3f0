core_sources += files(
  'arrows.c', 'badges.c', 'balls.c', 'contact.c', 'crowd.c', 'describe.c', 'diagram.c', 'ground.c',
  'layout.c', 'paths.c', 'pen.c', 'rulers.c', 'sheet.c', 'table.c', 'targets.c', 'tools.c',
  'totals.c',
)
