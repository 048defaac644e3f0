core_sources += files('maze-text.c', 'passage.c')
