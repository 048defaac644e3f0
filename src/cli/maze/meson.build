cli_sources += files(
  'check.c', 'commands.c', 'convert.c', 'generate-maze.c', 'maze-input.c', 'maze-target.c',
  'solve.c',
)
