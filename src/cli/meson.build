subdir('collision')
subdir('maze')
subdir('export')
