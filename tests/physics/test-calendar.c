/* The calendar against a plain search for the least time. */
#include "physics/engines/exact/calendar.h"

/* From the present: evenly spread, with many ties, over many orders of size, or mostly never. */
static double draw_delay(GRand *random, int kind) {
  double share = g_rand_double(random);
  switch (kind) {
  case 0:
    return share;
  case 1:
    return floor(3 * share);
  case 2:
    return pow(10, 40 * share - 30);
  default:
    return share < 0.9 ? INFINITY : share;
  }
}

static void test_first_is_least(void) {
  static const uint32_t sizes[] = {1, 2, 13, 129, 700};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    uint32_t n_balls = sizes[i];
    g_autofree double *times = g_new0(double, n_balls);
    for (uint32_t ball = 0; ball < n_balls; ball++)
      times[ball] = INFINITY;
    CaromCalendar calendar;
    carom_calendar_init(&calendar, n_balls);
    double now = 0;
    for (int step = 0; step < 40000; step++) {
      uint32_t ball = (uint32_t)g_rand_int_range(random, 0, (int)n_balls);
      if (step % 2 && isfinite(carom_calendar_first_time(&calendar))) {
        ball = carom_calendar_first_ball(&calendar);
        now = carom_calendar_first_time(&calendar);
        g_assert_cmpfloat(times[ball], ==, now);
      }
      times[ball] = now + draw_delay(random, step / 5000 % 4);
      carom_calendar_set(&calendar, ball, times[ball]);
      double least = INFINITY;
      for (uint32_t other = 0; other < n_balls; other++)
        least = MIN(least, times[other]);
      g_assert_cmpfloat(carom_calendar_first_time(&calendar), ==, least);
    }
    carom_calendar_clear(&calendar);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/physics/calendar/first-is-least", test_first_is_least);
  return g_test_run();
}
