core_sources += files('index.c', 'lessons.c')
