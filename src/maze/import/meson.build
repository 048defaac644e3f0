core_sources += files(
  'form-grid.c',
  'form-micromouse.c',
  'form-moving-ai.c',
  'form-obstacles.c',
  'form-source.c',
  'form.c',
  'grid-cells.c',
  'import.c',
  'interpret.c',
  'source-scanner.c',
)
