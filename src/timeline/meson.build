core_sources += files('timeline.c')

subdir('collision')
subdir('maze')
subdir('texts')
