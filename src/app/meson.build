app_main = files('main.c')
app_sources += files(
  'access.c',
  'application.c',
  'dialogs.c',
  'guide.c',
  'keys.c',
  'lab-page.c',
  'opening.c',
  'presenter.c',
  'recent-files.c',
  'recovery.c',
  'saving.c',
  'task.c',
  'texts-editor.c',
  'toast.c',
  'tooltips.c',
  'typography.c',
  'view-switches.c',
  'widgets/control-row.c',
  'widgets/grid-bin.c',
  'widgets/helpers.c',
  'widgets/lazy-menu.c',
  'widgets/notes-view.c',
  'widgets/scrubber.c',
  'widgets/transport.c',
  'widgets/value-row.c',
  'widgets/zooming.c',
  'window-actions.c',
  'window.c',
)

subdir('collision')
subdir('drawer')
subdir('maze')
subdir('import')
subdir('export')
subdir('gallery')
