benchmarks += {'maze': {'sources': files('bench-maze.c')}}
benchmarks += {'marking': {'sources': files('bench-marking.c')}}
