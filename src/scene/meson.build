core_sources += files(
  'extras.c', 'field-reader.c', 'field-tables.c', 'fields.c', 'json-reader.c', 'place.c',
  'scene-equality.c', 'scene-file.c', 'scene-reader.c', 'scene-writer.c', 'scene.c', 'text.c',
  'validate.c', 'view.c',
)

subdir('collision')
subdir('maze')
subdir('lessons')
