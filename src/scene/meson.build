subdir('collision')
subdir('maze')
subdir('lessons')
