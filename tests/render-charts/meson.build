unit_tests += {
  'charts': files('test-charts.c') + specimen,
  'values': files('test-values.c') + specimen,
}
