#include "scene/key-reader.h"

#include "base/language.h"
#include "maze/check/task.h"
#include "maze/solvers/solver.h"
#include "physics/code/panel-code.h"
#include "physics/method.h"
#include "scene/scene.h"

#include <string.h>

#define MAX_WARNINGS 20
#define MAX_QUOTED 40 /* characters of the user's text in a message */

static char *dup_excerpt(const char *text) {
  return g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_QUOTED));
}

/* `format` takes the key's path. */
static bool refuse(const CaromFileKey *key, const CaromPlace *place, const char *format,
                   GError **error) {
  g_autofree char *path = carom_place_dup_path(place, key->name);
  return carom_place_fail(place, error, format, path);
}

bool carom_json_check_list(json_t *value, const char *name, GError **error) {
  return json_is_array(value) ||
         carom_fail(error, CAROM_ERROR_INVALID, _("“%s” must be a list in square brackets."), name);
}

json_t *carom_json_find(json_t *object, const char *name) {
  const char *given;
  json_t *value;
  json_object_foreach(object, given, value) {
    if (g_ascii_strcasecmp(given, name) == 0)
      return value;
  }
  return NULL;
}

/* Unknown keys */

/* Letters added, dropped or changed. Both words are at most MAX_QUOTED bytes. */
static size_t count_edits(const char *a, const char *b) {
  size_t costs[MAX_QUOTED + 1], length = strlen(b);
  for (size_t j = 0; j <= length; j++)
    costs[j] = j;
  for (; *a; a++) {
    size_t diagonal = costs[0]++;
    for (size_t j = 1; j <= length; j++) {
      size_t changed = diagonal + (g_ascii_tolower(*a) != b[j - 1]);
      diagonal = costs[j];
      costs[j] = MIN(changed, MIN(costs[j], costs[j - 1]) + 1);
    }
  }
  return costs[length];
}

static const char *find_near_key(const CaromFileKey *keys, const char *name) {
  const char *nearest = NULL;
  size_t length = strlen(name), least = length < 2 ? 1 : length < 4 ? 2 : 3;
  for (const CaromFileKey *key = keys; length <= MAX_QUOTED && key && key->name; key++) {
    size_t edits = count_edits(name, key->name);
    if (edits < least) {
      least = edits;
      nearest = key->name;
    }
  }
  return nearest;
}

static char *dup_unknown_cause(const CaromFileKey *top, const CaromFileKey *keys, const char *name,
                               const char *path) {
  if (keys && keys != top && carom_keys_find(top, name))
    return g_strdup_printf(_("The key “%s” has no effect here. Does it belong at the top level?"),
                           path);
  for (const CaromFileKey *key = top; top && keys == top && key->name; key++)
    if (key->members && carom_keys_find(key->members, name))
      return g_strdup_printf(_("The key “%s” has no effect here. Does it belong in “%s”?"), path,
                             key->name);
  const char *near = find_near_key(keys, name);
  if (near)
    return g_strdup_printf(_("The unknown key “%s” has no effect. Did you mean “%s”?"), path, near);
  return g_strdup_printf(_("The unknown key “%s” has no effect."), path);
}

static void warn(CaromKeyReader *reader, const char *message) {
  if (reader->warnings->len < MAX_WARNINGS)
    g_ptr_array_add(reader->warnings, g_strdup(message));
  else if (reader->warnings->len == MAX_WARNINGS)
    g_ptr_array_add(reader->warnings, g_strdup(_("Further warnings are left out.")));
}

static void warn_unknown(CaromKeyReader *reader, const CaromFileKey *keys, const char *name,
                         const CaromPlace *place) {
  if (reader->warnings->len > MAX_WARNINGS ||
      (reader->foreign && carom_keys_find(reader->foreign, name)))
    return;
  g_autofree char *excerpt = dup_excerpt(name);
  g_autofree char *path = carom_place_dup_path(place, excerpt);
  if (!g_hash_table_add(reader->warned,
                        g_strconcat(place && place->item ? place->item : "", path, NULL)))
    return;
  g_autofree char *cause = dup_unknown_cause(reader->top, keys, name, path);
  g_autofree char *message = carom_place_dup_message(place, cause);
  warn(reader, message);
}

static void keep(json_t **extras, const char *name, json_t *value) {
  if (!value)
    return;
  if (!*extras)
    *extras = json_object();
  json_object_set(*extras, name, value);
}

/* Single values */

static bool read_choice(const CaromFileKey *key, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  g_autofree char *given = dup_excerpt(json_is_string(value) ? json_string_value(value) : "");
  g_strdelimit(g_strstrip(given), "_ ", '-');
  g_autoptr(GString) known = g_string_new(NULL);
  const char *id;
  for (size_t i = 0; (id = carom_key_get_choice(key, i)); i++) {
    if (g_ascii_strcasecmp(id, given) != 0) {
      g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", id);
      continue;
    }
    if (key->type == CAROM_KEY_METHOD)
      CAROM_KEY_SET(const CaromMethod *, base, key->offset) = carom_methods[i];
    else if (key->type == CAROM_KEY_SOLVER)
      CAROM_KEY_SET(const CaromSolver *, base, key->offset) = carom_solvers[i];
    else if (key->type == CAROM_KEY_TASK)
      CAROM_KEY_SET(const CaromMazeTask *, base, key->offset) = &carom_maze_tasks[i];
    else
      CAROM_KEY_SET(unsigned, base, key->offset) = (unsigned)i;
    return true;
  }
  g_autofree char *path = carom_place_dup_path(place, key->name);
  if (!json_is_string(value))
    return carom_place_fail(place, error, _("“%s” must be one of these, in double quotes: %s."),
                            path, known->str);
  return carom_place_fail(place, error, _("“%s” cannot be “%s”. It must be one of: %s."), path,
                          given, known->str);
}

/* Checks before it stores, so that a bad value leaves the default in place. */
static bool take_number(const CaromFileKey *key, json_t *value, const CaromPlace *place,
                        double *number, GError **error) {
  if (!json_is_number(value))
    return refuse(key, place, _("“%s” must be a number, without quotes or a unit."), error);
  double given = json_number_value(value);
  CaromFileKey plain = {key->name, CAROM_KEY_NUMBER, 0,
                        key->min,  key->max,         key->flags & CAROM_KEY_ABOVE_MIN};
  if (!carom_key_check(&plain, &given, place, error))
    return false;
  *number = given;
  return true;
}

static bool read_whole(const CaromFileKey *key, json_t *value, void *base, const CaromPlace *place,
                       GError **error) {
  double number = 0;
  if (!take_number(key, value, place, &number, error))
    return false;
  if (number != floor(number))
    return refuse(key, place, _("“%s” must be a whole number."), error);
  CAROM_KEY_SET(int, base, key->offset) = (int)number - (key->type == CAROM_KEY_BALL);
  return true;
}

static bool read_vector(const CaromFileKey *key, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  CaromVec2 vector = {0};
  if (json_array_size(value) != 2)
    return refuse(key, place, _("“%s” must be a pair of numbers, [x, y]."), error);
  if (!take_number(key, json_array_get(value, 0), place, &vector.x, error) ||
      !take_number(key, json_array_get(value, 1), place, &vector.y, error))
    return false;
  CAROM_KEY_SET(CaromVec2, base, key->offset) = vector;
  return true;
}

static bool read_switch(const CaromFileKey *key, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  if (!json_is_boolean(value))
    return refuse(key, place, _("“%s” must be true or false, without quotes."), error);
  if (key->type == CAROM_KEY_BOOL)
    CAROM_KEY_SET(bool, base, key->offset) = json_is_true(value);
  else if (json_is_true(value))
    CAROM_KEY_SET(unsigned, base, key->offset) |= key->mask;
  else
    CAROM_KEY_SET(unsigned, base, key->offset) &= ~key->mask;
  return true;
}

static bool read_string(const CaromFileKey *key, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  const char *string = json_string_value(value);
  if (!string)
    return refuse(key, place, _("“%s” must be text in double quotes."), error);
  if (key->type == CAROM_KEY_ORDER)
    return carom_order_parse(string, &CAROM_KEY_SET(CaromOrder, base, key->offset), NULL) ||
           refuse(
               key, place,
               _("“%s” must hold each of the letters D, U, R and L once, or with diagonals each compass point once, as in E,SE,S,SW,W,NW,N,NE."),
               error);
  if (key->type == CAROM_KEY_CODE) {
    CaromPanelCode **program = &CAROM_KEY_SET(CaromPanelCode *, base, key->offset);
    carom_panel_code_unref(*program);
    *program = carom_panel_code_new(string, NULL, NULL);
    return true;
  }
  carom_shared_string_set(&CAROM_KEY_SET(char *, base, key->offset), string);
  return true;
}

bool carom_key_read(const CaromFileKey *key, json_t *value, void *base, const CaromPlace *place,
                    GError **error) {
  if (key->flags & CAROM_KEY_OWN)
    CAROM_KEY_SET(bool, base, key->partner) = true;
  switch (key->type) {
  case CAROM_KEY_NUMBER:
    return take_number(key, value, place, &CAROM_KEY_SET(double, base, key->offset), error);
  case CAROM_KEY_WHOLE:
  case CAROM_KEY_BALL:
    return read_whole(key, value, base, place, error);
  case CAROM_KEY_BOOL:
  case CAROM_KEY_FLAG:
    return read_switch(key, value, base, place, error);
  case CAROM_KEY_CHOICE:
  case CAROM_KEY_METHOD:
  case CAROM_KEY_SOLVER:
  case CAROM_KEY_TASK:
    return read_choice(key, value, base, place, error);
  case CAROM_KEY_VECTOR:
    return read_vector(key, value, base, place, error);
  case CAROM_KEY_APART:
    return true;
  default:
    return read_string(key, value, base, place, error);
  }
}

/* Values with parts */

static bool add_string(CaromText **text, const char *language, json_t *value) {
  if (!json_is_string(value))
    return false;
  g_autoptr(CaromText) old = *text;
  *text = carom_text_new_with(old, language, json_string_value(value));
  return true;
}

static bool read_text(CaromKeyReader *reader, const CaromFileKey *key, json_t *value,
                      CaromText **text, json_t **extras, GError **error) {
  json_t *fallback =
      json_is_object(value) ? carom_json_find(value, CAROM_FALLBACK_LANGUAGE) : value;
  bool valid = !fallback || add_string(text, NULL, fallback);
  const char *name;
  json_t *string;
  json_object_foreach(value, name, string) {
    const CaromLanguage *language = carom_language_find(name);
    if (language) {
      valid = valid && !carom_text_get_for(*text, language->id) &&
              add_string(text, language->id, string);
    } else if (string != fallback) {
      warn_unknown(reader, NULL, name, &(CaromPlace){.key = key->name});
      keep(extras, name, string);
    }
  }
  return valid ||
         refuse(key, NULL,
                _("“%s” must be text in double quotes, or one such text for each language."),
                error);
}

static bool read_list(CaromKeyReader *reader, const CaromFileKey *list, json_t *value, void *base,
                      const CaromPlace *place, json_t **extras, GError **error) {
  size_t count = json_array_size(value);
  if (!json_is_array(value) || (double)count < list->min || (double)count > list->max)
    return refuse(list, place, _("“%s” must be a list in square brackets, of one or two items."),
                  error);
  if (list->flags & CAROM_KEY_COUNTED)
    CAROM_KEY_SET(uint32_t, base, list->partner) = (uint32_t)count;
  for (size_t i = 0; i < count; i++) {
    CaromPlace inner = {place, .item = list->item, .number = (unsigned)i + 1};
    g_autoptr(json_t) unknown = NULL;
    if (!carom_keys_read(reader, list->members, json_array_get(value, i),
                         (char *)base + list->offset + i * list->stride, &inner, &unknown, error))
      return false;
    keep(extras, (char[]){(char)('0' + i), '\0'}, unknown);
  }
  return true;
}

static bool read_member(CaromKeyReader *reader, const CaromFileKey *key, json_t *value, void *base,
                        const CaromPlace *place, json_t **extras, GError **error) {
  g_autoptr(json_t) unknown = NULL;
  void *member = (char *)base + key->offset;
  bool valid;
  if (key->type == CAROM_KEY_OBJECT)
    valid = carom_keys_read(reader, key->members, value, member, &(CaromPlace){place, key->name},
                            &unknown, error);
  else if (key->type == CAROM_KEY_LIST)
    valid = read_list(reader, key, value, base, place, &unknown, error);
  else if (key->type == CAROM_KEY_TEXT)
    valid = read_text(reader, key, value, member, &unknown, error);
  else
    valid = carom_key_read(key, value, base, place, error);
  keep(extras, key->name, unknown);
  return valid;
}

static bool refuse_non_object(const CaromPlace *place, GError **error) {
  if (!place->key)
    return carom_place_fail(place, error, "%s",
                            _("Keys and values in curly brackets are expected."));
  return refuse(&(CaromFileKey){place->key}, place->parent,
                _("“%s” must hold keys and values in curly brackets."), error);
}

bool carom_keys_read(CaromKeyReader *reader, const CaromFileKey *keys, json_t *object, void *base,
                     const CaromPlace *place, json_t **extras, GError **error) {
  if (!json_is_object(object))
    return refuse_non_object(place, error);
  uint64_t seen = 0; /* a bit for each key */
  const char *name;
  json_t *value;
  json_object_foreach(object, name, value) {
    const CaromFileKey *key = carom_keys_find(keys, name);
    if (!key) {
      warn_unknown(reader, keys, name, place);
      keep(extras, name, value);
      continue;
    }
    uint64_t bit = UINT64_C(1) << (key - keys);
    if (seen & bit)
      return refuse(key, place, _("“%s” is given twice."), error);
    seen |= bit;
    g_autoptr(GError) fault = NULL;
    if (read_member(reader, key, value, base, place, extras, reader->lenient ? &fault : error))
      continue;
    if (!reader->lenient)
      return false;
    g_assert(fault);
    warn(reader, fault->message);
  }
  for (const CaromFileKey *key = keys; key->name; key++, seen >>= 1)
    if (key->flags & CAROM_KEY_REQUIRED && !(seen & 1))
      return refuse(key, place, _("The key “%s” is missing."), error);
  return true;
}
