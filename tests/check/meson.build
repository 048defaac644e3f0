unit_tests += {'order': files('test-order.c', '../maze/mazes.c')}
