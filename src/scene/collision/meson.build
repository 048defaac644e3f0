core_sources += files('templates.c')
