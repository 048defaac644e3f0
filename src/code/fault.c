#include "code/fault.h"

#include "base/language.h"

const char *carom_code_fault_get_cause(CaromCodeFault fault) {
  static const char *const causes[] = {
      [CAROM_CODE_FAULT_NOT_COMPILED] = N_("The code has an error, and cannot run."),
      [CAROM_CODE_FAULT_DIVISION] = N_("It divides by 0."),
      [CAROM_CODE_FAULT_DOMAIN] =
          N_("A function has no value there, such as the square root of a negative number."),
      [CAROM_CODE_FAULT_NOT_FINITE] = N_("The result is not a finite number."),
      [CAROM_CODE_FAULT_ENDLESS] =
          N_("It does not end: it was stopped after 100,000 operations in one collision."),
      [CAROM_CODE_FAULT_TOO_DEEP] = N_("Functions call each other too deeply."),
      [CAROM_CODE_FAULT_MEMORY] = N_("It makes too many vectors and arrays."),
      [CAROM_CODE_FAULT_NULL] = N_("It uses a vector, ball or pointer that has no value."),
      [CAROM_CODE_FAULT_INDEX] = N_("The index is outside the array."),
      [CAROM_CODE_FAULT_TOO_LARGE] = N_("It sends a ball faster than light, or out of reach."),
      [CAROM_CODE_FAULT_CLOSING] =
          N_("The balls are left moving into each other, so they would collide again at once."),
  };
  return fault.kind == CAROM_CODE_FAULT_NONE ? "" : _(causes[fault.kind]);
}

char *carom_code_fault_dup_text(CaromCodeFault fault) {
  const char *cause = carom_code_fault_get_cause(fault);
  return fault.line > 0 ? g_strdup_printf(_("At line %u: %s"), fault.line, cause) : g_strdup(cause);
}
