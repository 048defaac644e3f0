#include "base/vec2.h"

#include "base/number.h"

#include <glib.h>

CaromVec2 carom_vec2_tidy(CaromVec2 a, double scale) {
  return (CaromVec2){carom_number_tidy(a.x, scale), carom_number_tidy(a.y, scale)};
}

/* The C library's sine, cosine and arctangent round differently from system to system, and these
 * numbers go into scenes. So both functions below reduce the angle and sum Taylor's series. */

CaromVec2 carom_vec2_from_polar(double length, double degrees) {
  double turn = remainder(degrees, 360);
  double quarters = round(turn / 90);
  double radians = (turn - 90 * quarters) * (G_PI / 180);
  double square = radians * radians, cosine = 1, sine = 1;
  for (int n = 20; n > 0; n -= 2) {
    cosine = 1 - cosine * square / (n * (n - 1));
    sine = 1 - sine * square / (n * (n + 1));
  }
  CaromVec2 result = {length * cosine, length * (sine * radians)};
  for (int i = 0; i < ((int)quarters + 4) % 4; i++)
    result = carom_vec2_perpendicular(result);
  /* Adding zero turns −0 into 0. */
  return (CaromVec2){result.x + 0.0, result.y + 0.0};
}

double carom_vec2_direction(CaromVec2 a) {
  double low = fmin(fabs(a.x), fabs(a.y)), high = fmax(fabs(a.x), fabs(a.y));
  if (high == 0)
    return 0;
  bool from_diagonal = low > (G_SQRT2 - 1) * high;
  double tangent = from_diagonal ? (low - high) / (low + high) : low / high, series = 0;
  for (int n = 45; n > 0; n -= 2)
    series = 1.0 / n - series * tangent * tangent;
  double degrees = 45 * from_diagonal + series * tangent * (180 / G_PI);
  degrees = fabs(a.y) > fabs(a.x) ? 90 - degrees : degrees;
  degrees = a.x < 0 ? 180 - degrees : degrees;
  return a.y < 0 && degrees < 180 ? 0 - degrees : degrees;
}
