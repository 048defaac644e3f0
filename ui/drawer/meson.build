app_sources += gnome.compile_resources('drawer-resources', 'drawer.gresource.xml',
                                       c_name: 'carom_drawer')
