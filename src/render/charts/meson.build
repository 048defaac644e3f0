core_sources += files('graph.c', 'graph-picture.c', 'ledger-chart.c', 'values.c',
                      'values-picture.c', 'working-page.c')
