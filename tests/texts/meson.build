unit_tests += {'fields': files('test-fields.c'), 'outcome': files('test-outcome.c')}
