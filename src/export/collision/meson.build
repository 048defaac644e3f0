core_sources += files(
  'collision-csv.c',
)
