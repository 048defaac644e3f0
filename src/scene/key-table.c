#include "scene/key-table.h"

#include "base/error.h"
#include "base/language.h"
#include "base/number.h"
#include "maze/cell.h"
#include "maze/check/task.h"
#include "maze/solvers/solver.h"
#include "physics/code/panel-code.h"
#include "physics/method.h"
#include "scene/text.h"

#include <string.h>

/* Places */

char *carom_place_dup_path(const CaromPlace *place, const char *key) {
  GString *path = g_string_new(key);
  for (; place && place->key; place = place->parent)
    g_string_prepend(g_string_prepend_c(path, '.'), place->key);
  return g_string_free(path, FALSE);
}

char *carom_place_dup_message(const CaromPlace *place, const char *message) {
  char *whole = g_strdup(message);
  for (; place; place = place->parent)
    if (place->item) {
      g_autofree char *inner = whole;
      whole = g_strdup_printf(_(place->item), place->number, inner);
    }
  return whole;
}

bool carom_place_fail(const CaromPlace *place, GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *message = carom_place_dup_message(place, cause);
  return carom_fail(error, CAROM_ERROR_INVALID, "%s", message);
}

/* Tables */

const CaromFileKey *carom_keys_find(const CaromFileKey *keys, const char *name) {
  for (const CaromFileKey *key = keys; key->name; key++)
    if (g_ascii_strcasecmp(key->name, name) == 0)
      return key;
  return NULL;
}

const char *carom_key_get_choice(const CaromFileKey *key, size_t number) {
  if (key->type == CAROM_KEY_METHOD)
    return carom_method_get_id((unsigned)number);
  if (key->type == CAROM_KEY_SOLVER)
    return carom_solver_get_id((unsigned)number);
  if (key->type == CAROM_KEY_TASK)
    return carom_maze_task_get_id((unsigned)number);
  return key->choices[number];
}

uint32_t carom_key_count_items(const CaromFileKey *list, const void *base) {
  return list->flags & CAROM_KEY_COUNTED ? CAROM_KEY_GET(uint32_t, base, list->partner)
                                         : (uint32_t)list->max;
}

/* Limits */

static bool check_number(const CaromFileKey *key, double value, const CaromPlace *place,
                         GError **error) {
  bool above = key->flags & CAROM_KEY_ABOVE_MIN;
  if ((above ? value > key->min : value >= key->min) && value <= key->max)
    return true;
  g_autofree char *path = carom_place_dup_path(place, key->name);
  if (!isfinite(value))
    return carom_place_fail(place, error, _("“%s” must be a number."), path);
  return carom_place_fail(place, error,
                          above ? _("“%s” must be above %s and at most %s, but is %s.")
                                : _("“%s” must be from %s to %s, but is %s."),
                          path, carom_number_brief(key->min, 6).text,
                          carom_number_brief(key->max, 6).text, carom_number_exact(value).text);
}

static bool is_color(const char *text) {
  return text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6;
}

bool carom_key_check(const CaromFileKey *key, const void *base, const CaromPlace *place,
                     GError **error) {
  if (key->flags & CAROM_KEY_OWN && !CAROM_KEY_GET(bool, base, key->partner))
    return true;
  switch (key->type) {
  case CAROM_KEY_NUMBER:
    return check_number(key, CAROM_KEY_GET(double, base, key->offset), place, error);
  case CAROM_KEY_WHOLE:
    return check_number(key, CAROM_KEY_GET(int, base, key->offset), place, error);
  case CAROM_KEY_BALL:
    return check_number(key, CAROM_KEY_GET(uint32_t, base, key->offset) + 1.0, place, error);
  case CAROM_KEY_VECTOR: {
    CaromVec2 value = CAROM_KEY_GET(CaromVec2, base, key->offset);
    return check_number(key, value.x, place, error) && check_number(key, value.y, place, error);
  }
  case CAROM_KEY_COLOR: {
    const char *color = CAROM_KEY_GET(char *, base, key->offset);
    return !color || is_color(color) ||
           carom_place_fail(place, error, _("“%s” must be a colour such as “#0072b2”."), key->name);
  }
  default:
    return true;
  }
}

static bool check_list(const CaromFileKey *list, const void *base, const CaromPlace *place,
                       GError **error) {
  uint32_t count = carom_key_count_items(list, base);
  if (!check_number(list, count, place, error))
    return false;
  for (uint32_t i = 0; i < count; i++) {
    CaromPlace inner = {place, .item = list->item, .number = i + 1};
    if (!carom_keys_check(list->members, (const char *)base + list->offset + i * list->stride,
                          &inner, error))
      return false;
  }
  return true;
}

bool carom_keys_check(const CaromFileKey *keys, const void *base, const CaromPlace *place,
                      GError **error) {
  bool valid = true;
  for (const CaromFileKey *key = keys; valid && key->name; key++)
    if (key->type == CAROM_KEY_OBJECT)
      valid = carom_keys_check(key->members, (const char *)base + key->offset,
                               &(CaromPlace){place, key->name}, error);
    else if (key->type == CAROM_KEY_LIST)
      valid = check_list(key, base, place, error);
    else
      valid = carom_key_check(key, base, place, error);
  return valid;
}

/* Equality */

static bool lists_equal(const CaromFileKey *list, const char *a, const char *b) {
  uint32_t count = carom_key_count_items(list, a);
  bool equal = count == carom_key_count_items(list, b);
  for (size_t i = 0, at = list->offset; equal && i < count; i++, at += list->stride)
    equal = carom_keys_equal(list->members, a + at, b + at);
  return equal;
}

bool carom_key_equal(const CaromFileKey *key, const void *a, const void *b) {
  const void *left = (const char *)a + key->offset, *right = (const char *)b + key->offset;
  if (key->flags & CAROM_KEY_OWN) {
    bool own = CAROM_KEY_GET(bool, a, key->partner);
    if (own != CAROM_KEY_GET(bool, b, key->partner))
      return false;
    if (!own)
      return true;
  }
  switch (key->type) {
  case CAROM_KEY_NUMBER:
    return memcmp(left, right, sizeof(double)) == 0;
  case CAROM_KEY_VECTOR:
    return memcmp(left, right, sizeof(CaromVec2)) == 0;
  case CAROM_KEY_WHOLE:
  case CAROM_KEY_BALL:
  case CAROM_KEY_CHOICE:
    return memcmp(left, right, sizeof(int)) == 0;
  case CAROM_KEY_BOOL:
    return memcmp(left, right, sizeof(bool)) == 0;
  case CAROM_KEY_FLAG:
    return !((*(const unsigned *)left ^ *(const unsigned *)right) & key->mask);
  case CAROM_KEY_METHOD:
  case CAROM_KEY_SOLVER:
  case CAROM_KEY_TASK:
    return memcmp(left, right, sizeof(void *)) == 0;
  case CAROM_KEY_ORDER:
    return memcmp(left, right, sizeof(CaromOrder)) == 0;
  case CAROM_KEY_LABEL:
  case CAROM_KEY_COLOR:
    return g_strcmp0(*(char *const *)left, *(char *const *)right) == 0;
  case CAROM_KEY_CODE: {
    const CaromPanelCode *one = *(CaromPanelCode *const *)left,
                         *other = *(CaromPanelCode *const *)right;
    return one == other || (one && other && g_str_equal(one->text, other->text));
  }
  case CAROM_KEY_TEXT:
    return carom_text_equal(*(CaromText *const *)left, *(CaromText *const *)right);
  case CAROM_KEY_OBJECT:
    return carom_keys_equal(key->members, left, right);
  case CAROM_KEY_LIST:
    return lists_equal(key, a, b);
  case CAROM_KEY_APART:
    break;
  }
  return true;
}

bool carom_keys_equal(const CaromFileKey *keys, const void *a, const void *b) {
  for (const CaromFileKey *key = keys; key->name; key++)
    if (!carom_key_equal(key, a, b))
      return false;
  return true;
}
