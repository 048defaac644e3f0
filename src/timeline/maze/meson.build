core_sources += files('maze-timeline.c', 'search-record.c', 'stop-finder.c')
