unit_tests += {'maze-edits': files('test-maze-edits.c')}
