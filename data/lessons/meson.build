core_sources += gnome.compile_resources('lesson-resources', 'lessons.gresource.xml',
                                        c_name: 'carom_lessons')
