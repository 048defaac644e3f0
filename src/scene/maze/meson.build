core_sources += files('maze-edits.c')
