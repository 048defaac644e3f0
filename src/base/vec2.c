#include "base/vec2.h"

#include "base/number.h"

#include <glib.h>

CaromVec2 carom_vec2_tidy(CaromVec2 a, double scale) {
  return (CaromVec2){carom_number_tidy(a.x, scale), carom_number_tidy(a.y, scale)};
}

CaromVec2 carom_vec2_from_polar(double length, double degrees) {
  double turn = remainder(degrees, 360);
  double quarters = round(turn / 90);
  double radians = (turn - 90 * quarters) * (G_PI / 180);
  CaromVec2 result = {length * cos(radians), length * sin(radians)};
  for (int i = 0; i < ((int)quarters + 4) % 4; i++)
    result = carom_vec2_perpendicular(result);
  /* Adding zero turns −0 into 0. */
  return (CaromVec2){result.x + 0.0, result.y + 0.0};
}

double carom_vec2_direction(CaromVec2 a) {
  return atan2(a.y + 0.0, a.x + 0.0) / G_PI * 180;
}
