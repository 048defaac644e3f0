core_sources += files('graph.c', 'ledger-chart.c', 'values.c',
                      'values-picture.c', 'working-page.c')
