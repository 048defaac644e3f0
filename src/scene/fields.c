#include "scene/fields.h"

#include "base/language.h"
#include "base/number.h"
#include "maze/solvers/solver.h"
#include "physics/methods/method.h"

#include <string.h>

/* Tables */

const CaromField *carom_fields_find(const CaromField *fields, const char *key) {
  for (const CaromField *field = fields; field->key; field++)
    if (g_ascii_strcasecmp(field->key, key) == 0)
      return field;
  return NULL;
}

const char *carom_field_get_choice(const CaromField *field, size_t number) {
  if (field->type == CAROM_FIELD_METHOD)
    return carom_method_get_id((unsigned)number);
  if (field->type == CAROM_FIELD_SOLVER)
    return carom_solver_get_id((unsigned)number);
  return field->choices[number];
}

uint32_t carom_field_count_items(const CaromField *list, const void *base) {
  return list->flags & CAROM_FIELD_COUNTED ? CAROM_FIELD_GET(uint32_t, base, list->partner)
                                           : (uint32_t)list->max;
}

char *carom_trial_dup_extras_name(const CaromTrial *trial) {
  const double values[] = {trial->time, trial->restitution, trial->impulse, trial->energy_lost,
                           trial->balls[0].mass};
  return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)values, sizeof values);
}

/* Limits */

static bool check_number(const CaromField *field, double value, const CaromPlace *place,
                         GError **error) {
  bool above = field->flags & CAROM_FIELD_ABOVE_MIN;
  if ((above ? value > field->min : value >= field->min) && value <= field->max)
    return true;
  g_autofree char *path = carom_place_dup_path(place, field->key);
  if (!isfinite(value))
    return carom_place_fail(place, error, _("“%s” must be a number."), path);
  return carom_place_fail(place, error,
                          above ? _("“%s” must be above %s and at most %s, but is %s.")
                                : _("“%s” must be from %s to %s, but is %s."),
                          path, carom_number_brief(field->min, 6).text,
                          carom_number_brief(field->max, 6).text, carom_number_exact(value).text);
}

static bool is_color(const char *text) {
  return text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6;
}

bool carom_field_check(const CaromField *field, const void *base, const CaromPlace *place,
                       GError **error) {
  if (field->flags & CAROM_FIELD_OWN && !CAROM_FIELD_GET(bool, base, field->partner))
    return true;
  switch (field->type) {
  case CAROM_FIELD_NUMBER:
    return check_number(field, CAROM_FIELD_GET(double, base, field->offset), place, error);
  case CAROM_FIELD_WHOLE:
    return check_number(field, CAROM_FIELD_GET(int, base, field->offset), place, error);
  case CAROM_FIELD_BALL:
    return check_number(field, CAROM_FIELD_GET(uint32_t, base, field->offset) + 1.0, place, error);
  case CAROM_FIELD_VECTOR: {
    CaromVec2 value = CAROM_FIELD_GET(CaromVec2, base, field->offset);
    return check_number(field, value.x, place, error) && check_number(field, value.y, place, error);
  }
  case CAROM_FIELD_COLOR: {
    const char *color = CAROM_FIELD_GET(char *, base, field->offset);
    return !color || is_color(color) ||
           carom_place_fail(place, error, _("“%s” must be a colour such as “#0072b2”."),
                            field->key);
  }
  default:
    return true;
  }
}

static bool check_list(const CaromField *list, const void *base, const CaromPlace *place,
                       GError **error) {
  uint32_t count = carom_field_count_items(list, base);
  if (!check_number(list, count, place, error))
    return false;
  for (uint32_t i = 0; i < count; i++) {
    CaromPlace inner = {place, .item = list->item, .number = i + 1};
    if (!carom_fields_check(list->members, (const char *)base + list->offset + i * list->stride,
                            &inner, error))
      return false;
  }
  return true;
}

bool carom_fields_check(const CaromField *fields, const void *base, const CaromPlace *place,
                        GError **error) {
  bool valid = true;
  for (const CaromField *field = fields; valid && field->key; field++)
    if (field->type == CAROM_FIELD_OBJECT)
      valid = carom_fields_check(field->members, (const char *)base + field->offset,
                                 &(CaromPlace){place, field->key}, error);
    else if (field->type == CAROM_FIELD_LIST)
      valid = check_list(field, base, place, error);
    else
      valid = carom_field_check(field, base, place, error);
  return valid;
}
