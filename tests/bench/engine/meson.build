chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

benchmarks += {
  'engine': {
    'sources': files('bench-engine.c', chipmunk.found() ? 'rival-chipmunk.c' : 'rival-missing.c'),
    'dependencies': chipmunk,
  },
}
