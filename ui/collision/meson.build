app_sources += gnome.compile_resources('collision-resources', 'collision.gresource.xml',
                                       c_name: 'carom_collision')
