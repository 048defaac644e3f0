cli_sources += files('commands.c', 'render.c', 'worksheet.c')
