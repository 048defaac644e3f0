benchmarks += {'files': {'sources': files('bench-files.c')}}
