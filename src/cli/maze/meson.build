cli_sources += files(
  'check.c', 'commands.c', 'maze-input.c', 'solve.c', 'write-maze.c',
)
