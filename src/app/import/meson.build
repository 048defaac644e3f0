app_sources += files('import-dialog.c')
