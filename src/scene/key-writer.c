#include "scene/key-writer.h"

#include "base/language.h"
#include "maze/cell.h"
#include "maze/check/task.h"
#include "maze/solvers/solver.h"
#include "physics/code/panel-code.h"
#include "physics/method.h"
#include "scene/text.h"

/* Unknown keys */

static void write_value(CaromJsonWriter *json, const char *name, json_t *value) {
  const char *inner;
  size_t index;
  json_t *member;
  if (json_is_array(value)) {
    carom_json_begin_array(json, name, CAROM_JSON_INLINE);
    json_array_foreach(value, index, member) write_value(json, NULL, member);
    carom_json_end(json);
  } else if (json_is_object(value)) {
    carom_json_begin_object(json, name, CAROM_JSON_INLINE);
    json_object_foreach(value, inner, member) write_value(json, inner, member);
    carom_json_end(json);
  } else if (json_is_number(value)) {
    carom_json_number(json, name, json_number_value(value));
  } else if (json_is_string(value)) {
    carom_json_string(json, name, json_string_value(value));
  } else if (json_is_boolean(value)) {
    carom_json_bool(json, name, json_is_true(value));
  } else {
    carom_json_raw(json, name, "null");
  }
}

/* Under a known key lie the extras of that key, which it writes itself. */
static void write_unknown(CaromJsonWriter *json, const CaromFileKey *keys, json_t *extras) {
  const char *name;
  json_t *value;
  json_object_foreach(extras, name, value) {
    if (!keys || !carom_keys_find(keys, name))
      write_value(json, name, value);
  }
}

/* What to leave out */

static CaromKeySource enter(CaromKeySource source, size_t offset, const char *name) {
  return (CaromKeySource){(const char *)source.base + offset,
                          (const char *)source.defaults + offset,
                          json_object_get(source.extras, name)};
}

static CaromKeySource enter_item(CaromKeySource source, const CaromFileKey *list, uint32_t i) {
  return enter(enter(source, list->offset, list->name), i * list->stride,
               (char[]){(char)('0' + i), '\0'});
}

static bool is_needed(const CaromFileKey *key, CaromKeySource source) {
  CaromKeySource own = enter(source, key->offset, key->name);
  /* Whatever a view has come to hold, the file must open again. */
  if (key->type == CAROM_KEY_APART || !carom_key_check(key, source.base, NULL, NULL))
    return false;
  if (own.extras || key->flags & (CAROM_KEY_ALWAYS | CAROM_KEY_REQUIRED | CAROM_KEY_COUNTED))
    return true;
  if (key->flags & CAROM_KEY_OWN)
    return CAROM_KEY_GET(bool, source.base, key->partner);
  switch (key->type) {
  case CAROM_KEY_OBJECT:
    return carom_keys_any_needed(key->members, own);
  case CAROM_KEY_LIST:
    for (uint32_t i = 0; i < carom_key_count_items(key, source.base); i++)
      if (carom_keys_any_needed(key->members, enter_item(source, key, i)))
        return true;
    return false;
  default:
    return !carom_key_equal(key, source.base, source.defaults);
  }
}

bool carom_keys_any_needed(const CaromFileKey *keys, CaromKeySource source) {
  for (const CaromFileKey *key = keys; key->name; key++)
    if (is_needed(key, source))
      return true;
  return source.extras != NULL;
}

/* Keys */

void carom_keys_write_object(CaromJsonWriter *json, const char *name, const CaromFileKey *keys,
                             CaromKeySource source) {
  carom_json_begin_object(json, name, CAROM_JSON_INLINE);
  carom_keys_write(json, keys, source);
  carom_json_end(json);
}

static void write_text(CaromJsonWriter *json, const char *name, const CaromText *text,
                       json_t *extras) {
  const char *fallback = carom_text_get_for(text, NULL);
  bool by_language = extras != NULL;
  for (const CaromLanguage *language = carom_languages; language->id; language++)
    by_language = by_language || carom_text_get_for(text, language->id);
  if (!by_language) {
    carom_json_string(json, name, fallback ? fallback : "");
    return;
  }
  carom_json_begin_object(json, name, CAROM_JSON_LINES);
  if (fallback)
    carom_json_string(json, CAROM_FALLBACK_LANGUAGE, fallback);
  for (const CaromLanguage *language = carom_languages; language->id; language++)
    if (carom_text_get_for(text, language->id))
      carom_json_string(json, language->id, carom_text_get_for(text, language->id));
  write_unknown(json, NULL, extras);
  carom_json_end(json);
}

static void write_key(CaromJsonWriter *json, const CaromFileKey *key, CaromKeySource source) {
  const char *name = key->name;
  CaromKeySource own = enter(source, key->offset, name);
  switch (key->type) {
  case CAROM_KEY_NUMBER:
    carom_json_number(json, name, *(const double *)own.base);
    break;
  case CAROM_KEY_WHOLE:
  case CAROM_KEY_BALL:
    carom_json_number(json, name, *(const int *)own.base + (key->type == CAROM_KEY_BALL));
    break;
  case CAROM_KEY_BOOL:
    carom_json_bool(json, name, *(const bool *)own.base);
    break;
  case CAROM_KEY_FLAG:
    carom_json_bool(json, name, *(const unsigned *)own.base & key->mask);
    break;
  case CAROM_KEY_CHOICE:
    carom_json_string(json, name, key->choices[*(const unsigned *)own.base]);
    break;
  case CAROM_KEY_METHOD:
    carom_json_string(json, name, (*(const CaromMethod *const *)own.base)->id);
    break;
  case CAROM_KEY_SOLVER:
    carom_json_string(json, name, (*(const CaromSolver *const *)own.base)->id);
    break;
  case CAROM_KEY_TASK:
    carom_json_string(json, name, (*(const CaromMazeTask *const *)own.base)->id);
    break;
  case CAROM_KEY_ORDER:
    carom_json_string(json, name, carom_order_format(*(const CaromOrder *)own.base).text);
    break;
  case CAROM_KEY_VECTOR:
    carom_json_vector(json, name, *(const CaromVec2 *)own.base);
    break;
  case CAROM_KEY_LABEL:
  case CAROM_KEY_COLOR:
    carom_json_string(json, name, *(char *const *)own.base);
    break;
  case CAROM_KEY_CODE:
    carom_json_string(json, name, (*(CaromPanelCode *const *)own.base)->text);
    break;
  case CAROM_KEY_TEXT:
    write_text(json, name, *(CaromText *const *)own.base, own.extras);
    break;
  case CAROM_KEY_OBJECT:
    carom_keys_write_object(json, name, key->members, own);
    break;
  case CAROM_KEY_LIST:
    carom_json_begin_array(json, name, CAROM_JSON_INLINE);
    for (uint32_t i = 0; i < carom_key_count_items(key, source.base); i++)
      carom_keys_write_object(json, NULL, key->members, enter_item(source, key, i));
    carom_json_end(json);
    break;
  case CAROM_KEY_APART:
    break;
  }
}

void carom_keys_write(CaromJsonWriter *json, const CaromFileKey *keys, CaromKeySource source) {
  for (const CaromFileKey *key = keys; key->name; key++)
    if (is_needed(key, source))
      write_key(json, key, source);
  write_unknown(json, keys, source.extras);
}
