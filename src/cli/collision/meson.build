cli_sources += files(
  'check-code.c',
  'commands.c',
  'compare.c',
  'generate-gas.c',
  'report-json.c',
  'report-text.c',
  'run.c',
  'trials.c',
)
