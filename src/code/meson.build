core_sources += files(
  'compiler-expressions.c',
  'compiler.c',
  'fault.c',
  'interpreter.c',
  'library.c',
  'macros.c',
  'outline.c',
  'source.c',
)
