core_sources += files('lessons.c', 'models.c')
