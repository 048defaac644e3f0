app_sources += files(
  'ball-looks.c',
  'canvas.c',
  'drawer/drawer.c',
  'drawer/graphs-tab.c',
  'drawer/header.c',
  'drawer/panel-tabs.c',
  'drawer/values-tab.c',
  'forms.c',
  'guess-rows.c',
  'lab.c',
  'sidebar.c',
  'stage.c',
)
