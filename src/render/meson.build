core_sources += files('painter.c', 'palette.c', 'rect.c', 'transform.c')

subdir('table')
subdir('charts')
subdir('maze')
