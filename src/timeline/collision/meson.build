core_sources += files(
  'collision-timeline.c',
  'comparison.c',
  'pace.c',
  'panel-state.c',
  'preview.c',
  'record/cursor.c',
  'record/recording.c',
  'record/samples.c',
  'run.c',
  'series.c',
  'verdict.c',
)
