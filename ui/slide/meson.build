app_sources += gnome.compile_resources('slide-resources', 'slide.gresource.xml',
                                       c_name: 'carom_slide_parts')
