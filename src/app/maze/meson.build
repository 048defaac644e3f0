app_sources += files(
  'canvas.c',
  'check-dialog.c',
  'lab.c',
  'listing-card.c',
  'practice.c',
  'tabs-card.c',
)
