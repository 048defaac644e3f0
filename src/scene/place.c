#include "scene/place.h"

#include "base/error.h"
#include "base/language.h"

CaromPlace carom_place_of_ball(uint32_t ball) {
  return (CaromPlace){.item = N_("Ball %u: %s"), .number = ball + 1};
}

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
