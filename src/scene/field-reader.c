#include "scene/field-reader.h"

#include "base/language.h"
#include "maze/solvers/solver.h"
#include "physics/methods/method.h"

#include <string.h>

#define MAX_WARNINGS 20
#define MAX_QUOTED 40 /* characters of the user's text in a message */

static char *dup_excerpt(const char *text) {
  return g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_QUOTED));
}

/* `format` takes the field's path. */
static bool refuse(const CaromField *field, const CaromPlace *place, const char *format,
                   GError **error) {
  g_autofree char *path = carom_place_dup_path(place, field->key);
  return carom_place_fail(place, error, format, path);
}

json_t *carom_json_find(json_t *object, const char *key) {
  const char *name;
  json_t *value;
  json_object_foreach(object, name, value) {
    if (g_ascii_strcasecmp(name, key) == 0)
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

static const char *find_near_key(const CaromField *fields, const char *key) {
  const char *nearest = NULL;
  size_t length = strlen(key), least = length < 2 ? 1 : length < 4 ? 2 : 3;
  for (const CaromField *field = fields; length <= MAX_QUOTED && field && field->key; field++) {
    size_t edits = count_edits(key, field->key);
    if (edits < least) {
      least = edits;
      nearest = field->key;
    }
  }
  return nearest;
}

static void warn(CaromFieldReader *reader, const char *message) {
  if (reader->warnings->len < MAX_WARNINGS)
    g_ptr_array_add(reader->warnings, g_strdup(message));
  else if (reader->warnings->len == MAX_WARNINGS)
    g_ptr_array_add(reader->warnings, g_strdup(_("Further warnings are left out.")));
}

static void warn_unknown(CaromFieldReader *reader, const CaromField *fields, const char *key,
                         const CaromPlace *place) {
  if (reader->warnings->len > MAX_WARNINGS)
    return;
  g_autofree char *excerpt = dup_excerpt(key);
  g_autofree char *path = carom_place_dup_path(place, excerpt);
  if (!g_hash_table_add(reader->warned,
                        g_strconcat(place && place->item ? place->item : "", path, NULL)))
    return;
  const char *near = find_near_key(fields, key);
  g_autofree char *cause =
      near
          ? g_strdup_printf(_("The unknown key “%s” has no effect. Did you mean “%s”?"), path, near)
          : g_strdup_printf(_("The unknown key “%s” has no effect."), path);
  g_autofree char *message = carom_place_dup_message(place, cause);
  warn(reader, message);
}

static void keep(json_t **extras, const char *key, json_t *value) {
  if (!value)
    return;
  if (!*extras)
    *extras = json_object();
  json_object_set(*extras, key, value);
}

/* Single values */

static bool read_choice(const CaromField *field, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  g_autofree char *given = dup_excerpt(json_is_string(value) ? json_string_value(value) : "");
  g_strdelimit(g_strstrip(given), "_ ", '-');
  g_autoptr(GString) known = g_string_new(NULL);
  const char *id;
  for (size_t i = 0; (id = carom_field_get_choice(field, i)); i++) {
    if (g_ascii_strcasecmp(id, given) != 0) {
      g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", id);
      continue;
    }
    if (field->type == CAROM_FIELD_METHOD)
      CAROM_FIELD_SET(const CaromMethod *, base, field->offset) = carom_methods[i];
    else if (field->type == CAROM_FIELD_SOLVER)
      CAROM_FIELD_SET(const CaromSolver *, base, field->offset) = carom_solvers[i];
    else
      CAROM_FIELD_SET(unsigned, base, field->offset) = (unsigned)i;
    return true;
  }
  g_autofree char *path = carom_place_dup_path(place, field->key);
  if (!json_is_string(value))
    return carom_place_fail(place, error, _("“%s” must be one of these, in double quotes: %s."),
                            path, known->str);
  return carom_place_fail(place, error, _("“%s” cannot be “%s”. It must be one of: %s."), path,
                          given, known->str);
}

/* Checks before it stores, so that a bad value leaves the default in place. */
static bool take_number(const CaromField *field, json_t *value, const CaromPlace *place,
                        double *number, GError **error) {
  if (!json_is_number(value))
    return refuse(field, place, _("“%s” must be a number, without quotes or a unit."), error);
  double given = json_number_value(value);
  CaromField plain = {field->key, CAROM_FIELD_NUMBER, 0,
                      field->min, field->max,         field->flags & CAROM_FIELD_ABOVE_MIN};
  if (!carom_field_check(&plain, &given, place, error))
    return false;
  *number = given;
  return true;
}

static bool read_whole(const CaromField *field, json_t *value, void *base, const CaromPlace *place,
                       GError **error) {
  double number = 0;
  if (!take_number(field, value, place, &number, error))
    return false;
  if (number != floor(number))
    return refuse(field, place, _("“%s” must be a whole number."), error);
  CAROM_FIELD_SET(int, base, field->offset) = (int)number - (field->type == CAROM_FIELD_BALL);
  return true;
}

static bool read_vector(const CaromField *field, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  CaromVec2 vector = {0};
  if (json_array_size(value) != 2)
    return refuse(field, place, _("“%s” must be a pair of numbers, [x, y]."), error);
  if (!take_number(field, json_array_get(value, 0), place, &vector.x, error) ||
      !take_number(field, json_array_get(value, 1), place, &vector.y, error))
    return false;
  CAROM_FIELD_SET(CaromVec2, base, field->offset) = vector;
  return true;
}

static bool read_switch(const CaromField *field, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  if (!json_is_boolean(value))
    return refuse(field, place, _("“%s” must be true or false, without quotes."), error);
  if (field->type == CAROM_FIELD_BOOL)
    CAROM_FIELD_SET(bool, base, field->offset) = json_is_true(value);
  else if (json_is_true(value))
    CAROM_FIELD_SET(unsigned, base, field->offset) |= field->mask;
  else
    CAROM_FIELD_SET(unsigned, base, field->offset) &= ~field->mask;
  return true;
}

static bool read_string(const CaromField *field, json_t *value, void *base, const CaromPlace *place,
                        GError **error) {
  const char *string = json_string_value(value);
  if (!string)
    return refuse(field, place, _("“%s” must be text in double quotes."), error);
  if (field->type == CAROM_FIELD_ORDER)
    return carom_order_parse(string, &CAROM_FIELD_SET(CaromOrder, base, field->offset), NULL) ||
           refuse(field, place, _("“%s” must hold each of the letters D, U, R and L once."), error);
  carom_ball_tag_set(&CAROM_FIELD_SET(char *, base, field->offset), string);
  return true;
}

bool carom_field_read(const CaromField *field, json_t *value, void *base, const CaromPlace *place,
                      GError **error) {
  if (field->flags & CAROM_FIELD_OWN)
    CAROM_FIELD_SET(bool, base, field->partner) = true;
  switch (field->type) {
  case CAROM_FIELD_NUMBER:
    return take_number(field, value, place, &CAROM_FIELD_SET(double, base, field->offset), error);
  case CAROM_FIELD_WHOLE:
  case CAROM_FIELD_BALL:
    return read_whole(field, value, base, place, error);
  case CAROM_FIELD_BOOL:
  case CAROM_FIELD_FLAG:
    return read_switch(field, value, base, place, error);
  case CAROM_FIELD_CHOICE:
  case CAROM_FIELD_METHOD:
  case CAROM_FIELD_SOLVER:
    return read_choice(field, value, base, place, error);
  case CAROM_FIELD_VECTOR:
    return read_vector(field, value, base, place, error);
  case CAROM_FIELD_APART:
    return true;
  default:
    return read_string(field, value, base, place, error);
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

static bool read_text(CaromFieldReader *reader, const CaromField *field, json_t *value,
                      CaromText **text, json_t **extras, GError **error) {
  /* The string for everyone comes first, since setting it drops the others. */
  json_t *fallback =
      json_is_object(value) ? carom_json_find(value, CAROM_FALLBACK_LANGUAGE) : value;
  bool valid = !fallback || add_string(text, NULL, fallback);
  const char *key;
  json_t *string;
  json_object_foreach(value, key, string) {
    const CaromLanguage *language = carom_language_find(key);
    if (language) {
      valid = valid && !carom_text_get_for(*text, language->id) &&
              add_string(text, language->id, string);
    } else if (string != fallback) {
      warn_unknown(reader, NULL, key, &(CaromPlace){.key = field->key});
      keep(extras, key, string);
    }
  }
  return valid ||
         refuse(field, NULL,
                _("“%s” must be text in double quotes, or one such text for each language."),
                error);
}

static bool read_list(CaromFieldReader *reader, const CaromField *list, json_t *value, void *base,
                      const CaromPlace *place, json_t **extras, GError **error) {
  size_t count = json_array_size(value);
  if (!json_is_array(value) || (double)count < list->min || (double)count > list->max)
    return refuse(list, place, _("“%s” must be a list in square brackets, of one or two items."),
                  error);
  if (list->flags & CAROM_FIELD_COUNTED)
    CAROM_FIELD_SET(uint32_t, base, list->partner) = (uint32_t)count;
  for (size_t i = 0; i < count; i++) {
    CaromPlace inner = {place, .item = list->item, .number = (unsigned)i + 1};
    g_autoptr(json_t) unknown = NULL;
    if (!carom_fields_read(reader, list->members, json_array_get(value, i),
                           (char *)base + list->offset + i * list->stride, &inner, &unknown, error))
      return false;
    keep(extras, (char[]){(char)('0' + i), '\0'}, unknown);
  }
  return true;
}

static bool read_member(CaromFieldReader *reader, const CaromField *field, json_t *value,
                        void *base, const CaromPlace *place, json_t **extras, GError **error) {
  g_autoptr(json_t) unknown = NULL;
  void *member = (char *)base + field->offset;
  bool valid;
  if (field->type == CAROM_FIELD_OBJECT)
    valid = carom_fields_read(reader, field->members, value, member,
                              &(CaromPlace){place, field->key}, &unknown, error);
  else if (field->type == CAROM_FIELD_LIST)
    valid = read_list(reader, field, value, base, place, &unknown, error);
  else if (field->type == CAROM_FIELD_TEXT)
    valid = read_text(reader, field, value, member, &unknown, error);
  else
    valid = carom_field_read(field, value, base, place, error);
  keep(extras, field->key, unknown);
  return valid;
}

static bool refuse_non_object(const CaromPlace *place, GError **error) {
  if (!place->key)
    return carom_place_fail(place, error, "%s",
                            _("Keys and values in curly brackets are expected."));
  return refuse(&(CaromField){place->key}, place->parent,
                _("“%s” must hold keys and values in curly brackets."), error);
}

bool carom_fields_read(CaromFieldReader *reader, const CaromField *fields, json_t *object,
                       void *base, const CaromPlace *place, json_t **extras, GError **error) {
  if (!json_is_object(object))
    return refuse_non_object(place, error);
  uint64_t seen = 0; /* a bit for each field */
  const char *key;
  json_t *value;
  json_object_foreach(object, key, value) {
    const CaromField *field = carom_fields_find(fields, key);
    if (!field) {
      warn_unknown(reader, fields, key, place);
      keep(extras, key, value);
      continue;
    }
    uint64_t bit = UINT64_C(1) << (field - fields);
    if (seen & bit)
      return refuse(field, place, _("“%s” is given twice."), error);
    seen |= bit;
    g_autoptr(GError) fault = NULL;
    if (read_member(reader, field, value, base, place, extras, reader->lenient ? &fault : error))
      continue;
    if (!reader->lenient)
      return false;
    g_assert(fault);
    warn(reader, fault->message);
  }
  for (const CaromField *field = fields; field->key; field++, seen >>= 1)
    if (field->flags & CAROM_FIELD_REQUIRED && !(seen & 1))
      return refuse(field, place, _("The key “%s” is missing."), error);
  return true;
}
