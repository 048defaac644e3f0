app_sources += gnome.compile_resources('window-resources', 'window.gresource.xml', c_name: 'carom_window')

subdir('icons')
subdir('collision')
subdir('maze')
subdir('import')
subdir('export')
subdir('gallery')
subdir('slide')
