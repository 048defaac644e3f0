app_sources += gnome.compile_resources('import-resources', 'import.gresource.xml', c_name: 'carom_import')
