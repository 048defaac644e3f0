/* Writing a scene file: one ball, maze row or trial a line, and most defaults left out. */
#include "base/json-writer.h"
#include "base/language.h"
#include "base/number.h"
#include "maze/maze-text.h"
#include "maze/solvers/solver.h"
#include "physics/methods/method.h"
#include "scene/extras.h"
#include "scene/fields.h"
#include "scene/json-reader.h"

#include <string.h>

/* A struct to write, beside one with the default values, and the unknown keys that it had. */
typedef struct {
  const void *base, *defaults;
  json_t *extras; /* may be NULL */
} Source;

static void write_fields(CaromJsonWriter *json, const CaromField *fields, Source source);

/* Unknown keys */

static json_t *parse_extras(const char *text) {
  return text ? json_loads(text, JSON_DECODE_INT_AS_REAL, NULL) : NULL;
}

static int append_piece(const char *piece, size_t size, void *text) {
  g_string_append_len(text, piece, (gssize)size);
  return 0;
}

/* As jansson would, but with numbers in their shortest form. */
static void encode(json_t *value, GString *text) {
  const char *separator = "", *key;
  size_t index;
  json_t *member;
  if (json_is_number(value)) {
    g_string_append(text, carom_number_exact(json_number_value(value)).text);
  } else if (json_is_array(value)) {
    g_string_append_c(text, '[');
    json_array_foreach(value, index, member) {
      encode(member, g_string_append(text, index > 0 ? ", " : ""));
    }
    g_string_append_c(text, ']');
  } else if (json_is_object(value)) {
    g_string_append_c(text, '{');
    json_object_foreach(value, key, member) {
      g_autoptr(json_t) name = json_string(key);
      encode(name, g_string_append(text, separator));
      encode(member, g_string_append(text, ": "));
      separator = ", ";
    }
    g_string_append_c(text, '}');
  } else {
    json_dump_callback(value, append_piece, text, JSON_ENCODE_ANY);
  }
}

/* Under a known key lie the extras of that field, which it writes itself. */
static void write_unknown(CaromJsonWriter *json, const CaromField *fields, json_t *extras) {
  const char *key;
  json_t *value;
  json_object_foreach(extras, key, value) {
    if (fields && carom_fields_find(fields, key))
      continue;
    g_autoptr(GString) text = g_string_new(NULL);
    encode(value, text);
    carom_json_raw(json, key, text->str);
  }
}

/* What to leave out */

static Source enter(Source source, size_t offset, const char *key) {
  return (Source){(const char *)source.base + offset, (const char *)source.defaults + offset,
                  json_object_get(source.extras, key)};
}

static Source enter_item(Source source, const CaromField *list, uint32_t i) {
  return enter(enter(source, list->offset, list->key), i * list->stride,
               (char[]){(char)('0' + i), '\0'});
}

static size_t get_value_size(CaromFieldType type) {
  switch (type) {
  case CAROM_FIELD_NUMBER:
    return sizeof(double);
  case CAROM_FIELD_VECTOR:
    return sizeof(CaromVec2);
  case CAROM_FIELD_BOOL:
    return sizeof(bool);
  case CAROM_FIELD_ORDER:
    return sizeof(CaromOrder);
  case CAROM_FIELD_WHOLE:
  case CAROM_FIELD_BALL:
  case CAROM_FIELD_CHOICE:
    return sizeof(int);
  default:
    return sizeof(void *);
  }
}

static bool any_needed(const CaromField *fields, Source source);

static bool is_needed(const CaromField *field, Source source) {
  Source own = enter(source, field->offset, field->key);
  /* Whatever a view has come to hold, the file must open again. */
  if (field->type == CAROM_FIELD_APART || !carom_field_check(field, source.base, NULL, NULL))
    return false;
  if (own.extras ||
      field->flags & (CAROM_FIELD_ALWAYS | CAROM_FIELD_REQUIRED | CAROM_FIELD_COUNTED))
    return true;
  if (field->flags & CAROM_FIELD_OWN)
    return CAROM_FIELD_GET(bool, source.base, field->partner);
  switch (field->type) {
  case CAROM_FIELD_OBJECT:
    return any_needed(field->members, own);
  case CAROM_FIELD_LIST:
    for (uint32_t i = 0; i < carom_field_count_items(field, source.base); i++)
      if (any_needed(field->members, enter_item(source, field, i)))
        return true;
    return false;
  case CAROM_FIELD_FLAG:
    return (*(const unsigned *)own.base ^ *(const unsigned *)own.defaults) & field->mask;
  default:
    return memcmp(own.base, own.defaults, get_value_size(field->type)) != 0;
  }
}

static bool any_needed(const CaromField *fields, Source source) {
  for (const CaromField *field = fields; field->key; field++)
    if (is_needed(field, source))
      return true;
  return source.extras != NULL;
}

/* Fields */

static void write_object(CaromJsonWriter *json, const char *key, const CaromField *fields,
                         Source source) {
  carom_json_begin_object(json, key, CAROM_JSON_INLINE);
  write_fields(json, fields, source);
  carom_json_end(json);
}

static void write_text(CaromJsonWriter *json, const char *key, const CaromText *text,
                       json_t *extras) {
  const char *fallback = carom_text_get_for(text, NULL);
  bool by_language = extras != NULL;
  for (const CaromLanguage *language = carom_languages; language->id; language++)
    by_language = by_language || carom_text_get_for(text, language->id);
  if (!by_language) {
    carom_json_string(json, key, fallback ? fallback : "");
    return;
  }
  carom_json_begin_object(json, key, CAROM_JSON_LINES);
  if (fallback)
    carom_json_string(json, CAROM_FALLBACK_LANGUAGE, fallback);
  for (const CaromLanguage *language = carom_languages; language->id; language++)
    if (carom_text_get_for(text, language->id))
      carom_json_string(json, language->id, carom_text_get_for(text, language->id));
  write_unknown(json, NULL, extras);
  carom_json_end(json);
}

static void write_field(CaromJsonWriter *json, const CaromField *field, Source source) {
  const char *key = field->key;
  Source own = enter(source, field->offset, key);
  switch (field->type) {
  case CAROM_FIELD_NUMBER:
    carom_json_number(json, key, *(const double *)own.base);
    break;
  case CAROM_FIELD_WHOLE:
  case CAROM_FIELD_BALL:
    carom_json_number(json, key, *(const int *)own.base + (field->type == CAROM_FIELD_BALL));
    break;
  case CAROM_FIELD_BOOL:
    carom_json_bool(json, key, *(const bool *)own.base);
    break;
  case CAROM_FIELD_FLAG:
    carom_json_bool(json, key, *(const unsigned *)own.base & field->mask);
    break;
  case CAROM_FIELD_CHOICE:
    carom_json_string(json, key, field->choices[*(const unsigned *)own.base]);
    break;
  case CAROM_FIELD_METHOD:
    carom_json_string(json, key, (*(const CaromMethod *const *)own.base)->id);
    break;
  case CAROM_FIELD_SOLVER:
    carom_json_string(json, key, (*(const CaromSolver *const *)own.base)->id);
    break;
  case CAROM_FIELD_ORDER:
    carom_json_string(json, key, carom_order_format(*(const CaromOrder *)own.base).text);
    break;
  case CAROM_FIELD_VECTOR:
    carom_json_vector(json, key, *(const CaromVec2 *)own.base);
    break;
  case CAROM_FIELD_LABEL:
  case CAROM_FIELD_COLOR:
    carom_json_string(json, key, *(char *const *)own.base);
    break;
  case CAROM_FIELD_TEXT:
    write_text(json, key, *(CaromText *const *)own.base, own.extras);
    break;
  case CAROM_FIELD_OBJECT:
    write_object(json, key, field->members, own);
    break;
  case CAROM_FIELD_LIST:
    carom_json_begin_array(json, key, CAROM_JSON_INLINE);
    for (uint32_t i = 0; i < carom_field_count_items(field, source.base); i++)
      write_object(json, NULL, field->members, enter_item(source, field, i));
    carom_json_end(json);
    break;
  case CAROM_FIELD_APART:
    break;
  }
}

static void write_fields(CaromJsonWriter *json, const CaromField *fields, Source source) {
  for (const CaromField *field = fields; field->key; field++)
    if (is_needed(field, source))
      write_field(json, field, source);
  write_unknown(json, fields, source.extras);
}

/* The parts of a file */

static void write_settings(CaromJsonWriter *json, const CaromScene *scene) {
  g_autoptr(CaromScene) defaults = carom_scene_new_collision();
  g_autoptr(json_t) extras = parse_extras(carom_extras_get(scene->extras, CAROM_EXTRAS_SCENE));
  carom_json_string(json, "format", CAROM_FORMAT_NAME);
  carom_json_count(json, "version", CAROM_FORMAT_VERSION);
  carom_json_string(json, "kind", carom_kind_ids[scene->kind]);
  write_fields(json, carom_scene_fields[scene->kind], (Source){scene, defaults, extras});
}

void carom_scene_write_ball(CaromJsonWriter *json, const CaromBalls *balls, uint32_t ball) {
  CaromBallRecord record = {balls->items[ball], balls->tags[ball]};
  CaromBallRecord defaults = {.ball = CAROM_BALL_DEFAULT};
  g_autoptr(json_t) extras = parse_extras(record.tag.extras);
  write_object(json, NULL, carom_ball_fields, (Source){&record, &defaults, extras});
}

static void write_balls(CaromJsonWriter *json, const CaromBalls *balls) {
  carom_json_begin_array(json, "balls", CAROM_JSON_LINES);
  for (uint32_t i = 0; i < balls->count; i++)
    carom_scene_write_ball(json, balls, i);
  carom_json_end(json);
}

static void write_rows(CaromJsonWriter *json, const CaromMaze *maze) {
  g_autoptr(GString) text = g_string_new(NULL);
  carom_json_begin_array(json, "rows", CAROM_JSON_LINES);
  for (int32_t row = 0; row < maze->rows; row++) {
    carom_maze_append_row(maze, row, g_string_truncate(text, 0));
    carom_json_string(json, NULL, text->str);
  }
  carom_json_end(json);
}

static void write_view(CaromJsonWriter *json, const CaromSceneFile *file) {
  CaromView defaults = carom_view_default();
  g_autoptr(json_t) extras = parse_extras(carom_extras_get(file->scene->extras, CAROM_EXTRAS_VIEW));
  Source source = {&file->view, &defaults, extras};
  if (!any_needed(carom_view_fields, source))
    return;
  carom_json_begin_object(json, "view", CAROM_JSON_LINES);
  write_fields(json, carom_view_fields, source);
  carom_json_end(json);
}

static void write_trials(CaromJsonWriter *json, const CaromSceneFile *file) {
  if (file->trials->len == 0)
    return;
  carom_json_begin_array(json, "trials", CAROM_JSON_LINES);
  for (guint i = 0; i < file->trials->len; i++) {
    const CaromTrial *trial = &g_array_index(file->trials, CaromTrial, i);
    g_autofree char *name = carom_trial_dup_extras_name(trial);
    g_autoptr(json_t) extras = parse_extras(carom_extras_get(file->scene->extras, name));
    write_object(json, NULL, carom_trial_fields, (Source){trial, &(CaromTrial){0}, extras});
  }
  carom_json_end(json);
}

GBytes *carom_scene_file_format(const CaromSceneFile *file) {
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromJsonWriter json = {.output = output};
  carom_json_begin_object(&json, NULL, CAROM_JSON_LINES);
  write_settings(&json, file->scene);
  if (file->scene->kind == CAROM_SCENE_MAZE)
    write_rows(&json, file->scene->maze);
  else
    write_balls(&json, file->scene->balls);
  write_view(&json, file);
  write_trials(&json, file);
  carom_json_end(&json);
  /* A NUL follows the bytes, as after those of a file that was read. */
  return g_bytes_new_take(g_strndup(output->buffer->str, output->buffer->len), output->buffer->len);
}
