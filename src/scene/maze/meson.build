core_sources += files('maze-edits.c', 'maze-scene.c')
