unit_tests += {
  'charts': files('test-charts.c') + specimen,
  'chart-rows': files('test-chart-rows.c') + specimen,
  'values': files('test-values.c') + specimen,
}
