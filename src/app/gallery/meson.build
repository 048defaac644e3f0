app_sources += files('gallery.c', 'lesson-card.c')
