benchmarks += {'timeline': {'sources': files('bench-timeline.c', '../../timeline/scenes.c')}}
