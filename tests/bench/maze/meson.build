benchmarks += {'maze': {'sources': files('bench-maze.c')}}
