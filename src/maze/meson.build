subdir('import')
