app_sources += gnome.compile_resources('export-resources', 'export.gresource.xml', c_name: 'carom_export')
