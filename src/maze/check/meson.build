core_sources += files('answer.c', 'printed-cells.c')
