core_sources += files(
  'json-reader.c', 'key-reader.c', 'key-table.c', 'key-writer.c', 'scene-file.c', 'scene.c',
  'text.c', 'view.c',
)

subdir('collision')
subdir('maze')
subdir('lessons')
subdir('texts')
