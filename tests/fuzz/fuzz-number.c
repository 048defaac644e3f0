/* What is typed into a field is refused with a readable message, or gives a finite number. */
#include "base/quantity.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *typed = g_strndup(size > 0 ? (const char *)data : "", size);
  for (CaromQuantity quantity = 0; quantity <= CAROM_QUANTITY_ENERGY; quantity++) {
    g_autoptr(GError) error = NULL;
    double value = NAN;
    if (carom_quantity_parse(typed, quantity, &value, &error))
      g_assert_true(isfinite(value) &&
                    g_utf8_validate(carom_quantity_format(value, quantity, 6).text, -1, NULL));
    else
      g_assert_true(g_utf8_validate(error->message, -1, NULL));
  }
  return 0;
}
