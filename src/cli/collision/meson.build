cli_sources += files(
  'commands.c',
  'compare.c',
  'generate-gas.c',
  'report-json.c',
  'report-text.c',
  'run.c',
  'trials.c',
)
