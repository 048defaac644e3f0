cli_sources += files(
  'commands.c',
)
