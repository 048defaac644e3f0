foreach name : ['scene', 'maze', 'number', 'text', 'output', 'code']
  target = 'fuzz-' + name
  if get_option('fuzz')
    executable(target, target + '.c', dependencies: core_dep, link_args: '-fsanitize=fuzzer')
  else
    test(target, executable(target, target + '.c', 'replay.c', dependencies: core_dep),
         args: meson.current_source_dir() / 'seeds' / name,
         env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)
  endif
endforeach
