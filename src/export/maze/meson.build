core_sources += files('maze-csv.c')
