#include "base/quantity.h"

#include "base/error.h"
#include "base/language.h"
#include "base/number.h"

const char *carom_quantity_unit(CaromQuantity quantity) {
  static const char *const symbols[] = {
      [CAROM_QUANTITY_NUMBER] = "",
      [CAROM_QUANTITY_COUNT] = "",
      [CAROM_QUANTITY_PERCENT] = "%",
      [CAROM_QUANTITY_LENGTH] = "m",
      [CAROM_QUANTITY_TIME] = "s",
      [CAROM_QUANTITY_SPEED] = "m/s",
      [CAROM_QUANTITY_ACCELERATION] = "m/s²",
      [CAROM_QUANTITY_MASS] = "kg",
      [CAROM_QUANTITY_ANGLE] = "°",
      [CAROM_QUANTITY_MOMENTUM] = "kg·m/s",
      [CAROM_QUANTITY_IMPULSE] = "N·s",
      [CAROM_QUANTITY_ENERGY] = "J",
  };
  return symbols[quantity];
}

static CaromQuantityText with_unit(const char *number, CaromQuantity quantity) {
  const char *unit = carom_quantity_unit(quantity);
  bool spaced = *unit && quantity != CAROM_QUANTITY_ANGLE;
  CaromQuantityText result;
  g_snprintf(result.text, sizeof result.text, "%s%s%s", number, spaced ? " " : "", unit);
  return result;
}

CaromQuantityText carom_quantity_format(double value, CaromQuantity quantity, int digits) {
  if (quantity == CAROM_QUANTITY_COUNT) {
    CaromQuantityText whole;
    g_ascii_formatd(whole.text, sizeof whole.text, "%.0f", value + 0.0);
    return whole;
  }
  if (quantity == CAROM_QUANTITY_PERCENT)
    return with_unit(carom_number_brief(value, digits).text, quantity);
  return with_unit(carom_number_fixed(value, digits).text, quantity);
}

CaromQuantityText carom_quantity_format_vector(CaromVec2 value, CaromQuantity quantity,
                                               int digits) {
  CaromQuantityText pair;
  g_snprintf(pair.text, sizeof pair.text, "(%s, %s)", carom_number_fixed(value.x, digits).text,
             carom_number_fixed(value.y, digits).text);
  return with_unit(pair.text, quantity);
}

static CaromQuantityText format_limit(double limit, CaromQuantity quantity) {
  return quantity == CAROM_QUANTITY_COUNT ? carom_quantity_format(limit, quantity, 0)
                                          : with_unit(carom_number_brief(limit, 6).text, quantity);
}

bool carom_quantity_check_range(double value, CaromQuantity quantity, double min, double max,
                                GError **error) {
  if (value >= min && value <= max)
    return true;
  if (isinf(max))
    return carom_fail(error, CAROM_ERROR_LIMIT, _("It must be at least %s."),
                      format_limit(min, quantity).text);
  return carom_fail(error, CAROM_ERROR_LIMIT, _("It must be from %s to %s."),
                    format_limit(min, quantity).text, format_limit(max, quantity).text);
}
