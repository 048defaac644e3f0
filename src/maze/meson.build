core_sources += files(
  'cell.c',
  'generator.c',
  'listing.c',
  'maze-text.c',
  'maze.c',
  'narration.c',
  'search-tree.c',
  'search.c',
  'solvers/astar.c',
  'solvers/bfs.c',
  'solvers/dfs.c',
  'solvers/frontier.c',
  'solvers/recursion.c',
  'solvers/solver.c',
)

subdir('check')
subdir('import')
