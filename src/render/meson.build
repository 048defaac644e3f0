subdir('table')
subdir('charts')
subdir('maze')
