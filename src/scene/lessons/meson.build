core_sources += files('lessons.c')
