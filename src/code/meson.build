core_sources += files(
  'code.c',
  'compiler-expressions.c',
  'compiler.c',
  'fault.c',
  'interpreter.c',
  'library.c',
  'macros.c',
  'outline.c',
)
