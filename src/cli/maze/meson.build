cli_sources += files('check.c', 'commands.c', 'convert.c', 'maze-input.c', 'solve.c')
