cli_sources += files('command.c', 'list.c', 'main.c', 'show.c', 'terminal.c')

subdir('collision')
subdir('maze')
subdir('export')
