core_sources += files('labels.c', 'painter.c', 'palette.c', 'picture.c', 'rect.c', 'transform.c')

subdir('table')
subdir('charts')
subdir('maze')
