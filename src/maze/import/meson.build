core_sources += files(
  'best-guess.c', 'ends.c', 'form-grid.c', 'form-micromouse.c', 'form-moving-ai.c',
  'form-obstacles.c', 'form-source.c', 'form-text-block.c', 'form.c', 'grid-cells.c',
  'grid-surroundings.c', 'import.c', 'legend.c', 'source-scanner.c',
)
