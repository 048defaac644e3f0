subdir('collision')
subdir('maze')
