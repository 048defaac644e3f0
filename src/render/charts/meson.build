core_sources += files(
  'axes.c',
  'bars.c',
  'charts.c',
  'graph-picture.c',
  'graph.c',
  'histogram.c',
  'ledger-chart.c',
  'values-picture.c',
  'values.c',
  'working-page.c',
)
