unit_tests += {'import': files('test-import.c')}
