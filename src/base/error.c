#include "base/error.h"

GQuark carom_error_quark(void) {
  return g_quark_from_static_string("carom-error");
}

gboolean carom_fail(GError **error, CaromError code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(CAROM_ERROR, (int)code, format, arguments));
  va_end(arguments);
  return FALSE;
}
