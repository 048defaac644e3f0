app_sources += files(
  'canvas.c',
  'check-dialog.c',
  'code-views.c',
  'controls.c',
  'lab.c',
  'marking.c',
  'order-editor.c',
  'search-views.c',
  'slide.c',
  'stage.c',
  'task-choice.c',
)
