# Each folder adds its programs to this: a name, and its files and extra dependencies.
benchmarks = {}

foreach folder : ['engine', 'timeline', 'maze', 'files', 'window']
  subdir(folder)
endforeach

foreach name, parts : benchmarks
  benchmark(name,
            executable('bench-' + name, parts['sources'], build_by_default: false,
                       dependencies: [core_dep, parts.get('dependencies', [])]),
            timeout: 0)
endforeach
