core_sources += files(
  'csv-writer.c',
  'error.c',
  'file.c',
  'json-writer.c',
  'language.c',
  'number.c',
  'output.c',
  'platform.c',
  'progress.c',
  'quantity.c',
  'random.c',
  'vec2.c',
)
