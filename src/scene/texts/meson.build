core_sources += files('fields.c', 'instants.c', 'outcome.c')
