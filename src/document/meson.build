core_sources += files(
  'document.c',
  'draft-folder.c',
  'draft.c',
  'history.c',
  'loading.c',
  'player.c',
  'storage.c',
  'workspace.c',
)
