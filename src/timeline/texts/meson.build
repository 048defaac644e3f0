core_sources += files('collision-values.c', 'evaluator.c', 'maze-values.c', 'texts.c', 'value.c')
