app_sources += gnome.compile_resources('gallery-resources', 'gallery.gresource.xml',
                                       c_name: 'carom_gallery')
