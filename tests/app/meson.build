app_tests = files(
  'harness.c',
  'test-code.c',
  'test-collision.c',
  'test-drawer.c',
  'test-editor.c',
  'test-import.c',
  'test-lessons.c',
  'test-maze.c',
  'test-problems.c',
  'test-slides.c',
  'test-start.c',
)
