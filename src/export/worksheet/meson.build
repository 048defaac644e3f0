core_sources += files(
  'collision-problem.c',
  'collision-variants.c',
  'maze-problem.c',
  'maze-variants.c',
  'pages.c',
  'rescale-text.c',
  'typesetter.c',
  'worksheet.c',
)
