app_sources += files(
  'canvas.c',
  'check-dialog.c',
  'marking.c',
  'lab.c',
  'slide.c',
  'listing-card.c',
  'task-choice.c',
  'tabs-card.c',
)
