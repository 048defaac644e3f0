app_main = files('main.c')
app_sources += files(
  'application.c',
  'common/context.c',
  'common/dialogs.c',
  'common/settings.c',
  'common/task.c',
  'common/typography.c',
  'compat/grid-bin.c',
  'compat/toast.c',
  'compat/workarounds.c',
  'files/opening.c',
  'files/saving.c',
  'gallery/gallery.c',
  'lab-class.c',
  'marking/class-dialog.c',
  'texts/text-box.c',
  'texts/texts-editor.c',
  'widgets/control-row.c',
  'widgets/drawn-view.c',
  'widgets/helpers.c',
  'widgets/lab-page.c',
  'widgets/listing-view.c',
  'widgets/transport.c',
  'widgets/value-row.c',
  'widgets/zooming.c',
  'window/commands.c',
  'window/presenter.c',
  'window/recovery.c',
  'window/window.c',
)

subdir('collision')
subdir('maze')
subdir('import')
subdir('export')
