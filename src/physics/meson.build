core_sources += files(
  'arrangements.c', 'collision.c', 'disc-tree.c', 'ledger.c', 'overlap.c', 'setup.c',
)

subdir('methods')
