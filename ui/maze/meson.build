app_sources += gnome.compile_resources('maze-resources', 'maze.gresource.xml', c_name: 'carom_maze')
