core_sources += files(
  'arrangements.c', 'collision.c', 'disc-tree.c', 'drag.c', 'engine.c', 'forecast.c', 'frames.c',
  'grid.c', 'guard.c', 'hit.c', 'instant.c', 'ledger.c', 'list.c', 'overlap.c', 'plans-prefetch.c',
  'plans.c', 'queue.c', 'schedule.c', 'setup.c', 'world.c', 'method.c', 'working.c',
)

subdir('methods')
