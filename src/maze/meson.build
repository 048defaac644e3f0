core_sources += files(
  'maze.c',
  'solvers/astar.c',
  'solvers/bfs.c',
  'solvers/dfs-all.c',
  'solvers/dfs-erase.c',
  'solvers/dfs-unmarked.c',
  'solvers/dfs.c',
  'solvers/solver.c',
)

subdir('import')
