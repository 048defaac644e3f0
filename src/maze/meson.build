core_sources += files(
  'generator.c',
  'guess.c',
  'listing.c',
  'maze-text.c',
  'maze.c',
  'narration-lines.c',
  'narration.c',
  'program.c',
  'search-tree.c',
  'search.c',
  'solvers/astar.c',
  'solvers/bfs.c',
  'solvers/dfs-all.c',
  'solvers/dfs-erase.c',
  'solvers/dfs-unmarked.c',
  'solvers/dfs.c',
  'solvers/queue-machine.c',
  'solvers/solver.c',
  'solvers/source.c',
  'solvers/stack-machine.c',
)

subdir('check')
subdir('import')
