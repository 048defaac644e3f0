app_sources += files(
  'canvas.c',
  'check-dialog.c',
  'class-dialog.c',
  'lab.c',
  'listing-card.c',
  'task-choice.c',
  'tabs-card.c',
)
