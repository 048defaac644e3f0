core_sources += files('animation.c', 'canvas.c', 'color-table.c', 'figure.c', 'picture-file.c')

subdir('collision')
subdir('maze')
subdir('worksheet')
