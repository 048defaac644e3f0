#include "scene/collision/edit.h"

#include "base/error.h"

CaromScene *carom_edit_finish(CaromScene *copy, GError **error) {
  if (carom_scene_validate(copy, error))
    return copy;
  carom_scene_unref(copy);
  return NULL;
}

CaromScene *carom_edit_refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(CAROM_ERROR, CAROM_ERROR_INVALID, format, arguments));
  va_end(arguments);
  return NULL;
}
