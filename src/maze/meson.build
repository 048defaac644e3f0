core_sources += files(
  'cell.c',
  'generator.c',
  'listing.c',
  'maze-text.c',
  'maze.c',
  'narration.c',
  'program.c',
  'search-tree.c',
  'search.c',
  'solvers/best-first-code.c',
  'solvers/best-first.c',
  'solvers/bfs.c',
  'solvers/code.c',
  'solvers/depth-first.c',
  'solvers/dfs-stack.c',
  'solvers/dfs.c',
  'solvers/flood.c',
  'solvers/frontier.c',
  'solvers/recursion.c',
  'solvers/solver.c',
  'variables.c',
)

subdir('check')
subdir('import')
