#include "render/rect.h"

CaromRect carom_rect_intersect(CaromRect a, CaromRect b) {
  double left = fmax(a.x, b.x), right = fmin(a.x + a.width, b.x + b.width);
  double top = fmax(a.y, b.y), bottom = fmin(a.y + a.height, b.y + b.height);
  return (CaromRect){left, top, fmax(right - left, 0), fmax(bottom - top, 0)};
}

/* Narrows [enter, leave], shares of the way along a segment, to where one coordinate is in range.
 */
static bool clip_axis(double start, double change, double low, double high, double *enter,
                      double *leave) {
  if (change == 0)
    return start >= low && start <= high;
  double at_low = (low - start) / change, at_high = (high - start) / change;
  *enter = fmax(*enter, fmin(at_low, at_high));
  *leave = fmin(*leave, fmax(at_low, at_high));
  return *enter <= *leave;
}

bool carom_rect_clip_segment(CaromRect rect, CaromVec2 *from, CaromVec2 *to) {
  if (carom_rect_contains(rect, *from) && carom_rect_contains(rect, *to))
    return true;
  CaromVec2 start = *from, change = carom_vec2_sub(*to, *from);
  double enter = 0, leave = 1;
  if (!isfinite(change.x) || !isfinite(change.y) ||
      !clip_axis(start.x, change.x, rect.x, rect.x + rect.width, &enter, &leave) ||
      !clip_axis(start.y, change.y, rect.y, rect.y + rect.height, &enter, &leave))
    return false;
  *from = carom_rect_clamp(rect, carom_vec2_add_scaled(start, change, enter));
  *to = carom_rect_clamp(rect, carom_vec2_add_scaled(start, change, leave));
  return true;
}
