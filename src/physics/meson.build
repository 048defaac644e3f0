subdir('methods')
