core_sources += files('impulse.c', 'methods.c', 'none.c', 'projection.c', 'slope.c', 'striker.c')
