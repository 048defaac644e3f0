core_sources += files('extras.c', 'scene.c', 'text.c', 'view.c')

subdir('collision')
subdir('maze')
subdir('lessons')
