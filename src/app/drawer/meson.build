app_sources += files('desk.c', 'drawer.c', 'graphs-tab.c', 'header.c', 'ledger-tab.c',
                     'panel-columns.c', 'sentence.c', 'values-tab.c', 'values-view.c',
                     'working-tab.c', 'working-view.c')
