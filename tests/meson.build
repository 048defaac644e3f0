# Each folder adds its programs to this: a name, and the files it is built from.
unit_tests = {}

foreach folder : ['base', 'physics', 'methods', 'maze', 'import', 'scene', 'collision-edits',
                  'maze-edits', 'lessons', 'timeline', 'render-table', 'render-charts',
                  'render-maze', 'export', 'document']
  subdir(folder)
endforeach

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
})
foreach name, sources : unit_tests
  test(name, executable('test-' + name, sources, dependencies: core_dep),
       env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)
endforeach

subdir('cli')
subdir('window')
subdir('bench')
