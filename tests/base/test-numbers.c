#include "base/number.h"
#include "base/quantity.h"
#include "base/random.h"

#include <string.h>

static void test_random_matches_splitmix64(void) {
  /* The generator's published first outputs for the seed 1234567. */
  CaromRandom random = carom_random_seeded(1234567);
  g_assert_cmpuint(carom_random_next(&random), ==, UINT64_C(6457827717110365317));
  g_assert_cmpuint(carom_random_next(&random), ==, UINT64_C(3203168211198807973));
  g_assert_cmpuint(carom_random_below(&random, 1000), ==, 423);
  g_assert_cmpfloat_with_epsilon(carom_random_between(&random, 1, 3),
                                 1 + 2 * 4593380528125082431.0 / 0x1p64, 1e-15);
}

static void test_polar(void) {
  CaromVec2 down = carom_vec2_from_polar(2, 270);
  g_assert_true(down.x == 0 && !signbit(down.x) && down.y == -2);
  CaromVec2 slanted = carom_vec2_from_polar(2, 150);
  g_assert_cmpfloat_with_epsilon(slanted.x, -sqrt(3), 1e-15);
  g_assert_cmpfloat_with_epsilon(slanted.y, 1, 1e-15);
  g_assert_cmpfloat(carom_vec2_direction(carom_vec2(-1, -0.0)), ==, 180);
  g_assert_cmpfloat(carom_vec2_direction(carom_vec2(-0.0, 0)), ==, 0);
  g_assert_cmpfloat(carom_vec2_direction(down), ==, -90);
}

/* Against the C library, which is good to a last bit or so everywhere. */
static void test_elementary_functions(void) {
  CaromRandom random = carom_random_seeded(1);
  for (int i = 0; i < 5000; i++) {
    double degrees = carom_random_between(&random, -180, 180), radians = degrees * G_PI / 180;
    CaromVec2 unit = {cos(radians), sin(radians)};
    g_assert_cmpfloat(carom_vec2_distance(carom_vec2_from_polar(1, degrees), unit), <, 1e-15);
    g_assert_cmpfloat_with_epsilon(carom_vec2_direction(unit), degrees, 1e-13);
    double base = carom_random_between(&random, 0.01, 100);
    double exponent = carom_random_between(&random, -6, 6);
    g_assert_cmpfloat_with_epsilon(carom_number_power(base, exponent) / pow(base, exponent), 1,
                                   1e-14);
  }
  g_assert_cmpfloat(carom_vec2_direction(carom_vec2(-3, 3)), ==, 135);
  g_assert_cmpfloat(carom_number_power(-2, 3), ==, -8);
  g_assert_cmpfloat(carom_number_power(9, 0.5), ==, 3);
  g_assert_true(isnan(carom_number_power(-2, 0.5)));
  g_assert_cmpfloat(carom_number_place_value(0.25, 2), ==, 0.01);
  g_assert_cmpfloat(carom_number_place_value(1000, 1), ==, 1000);
  g_assert_cmpfloat(carom_number_round_step(0.00041), ==, 0.0005);
  g_assert_cmpfloat(carom_number_round_step(51), ==, 100);
}

static void test_exact_reads_back(void) {
  g_assert_cmpstr(carom_number_exact(0.1).text, ==, "0.1");
  g_assert_cmpstr(carom_number_exact(0.1 + 0.2).text, ==, "0.30000000000000004");
  g_assert_cmpstr(carom_number_exact(5e-324).text, ==, "5e-324");
  CaromRandom random = carom_random_seeded(1);
  for (int i = 0; i < 5000; i++) {
    double value =
        ldexp(carom_random_between(&random, -1, 1), (int)carom_random_below(&random, 2000) - 1000);
    g_assert_cmpfloat(g_ascii_strtod(carom_number_exact(value).text, NULL), ==, value);
  }
}

static void test_counts(void) {
  g_assert_cmpstr(carom_number_count(0).text, ==, "0");
  g_assert_cmpstr(carom_number_count(9999).text, ==, "9999");
  g_assert_cmpstr(carom_number_count(10000).text, ==, "10,000");
  g_assert_cmpstr(carom_number_count(153745).text, ==, "153,745");
  g_assert_cmpstr(carom_number_count(UINT32_MAX).text, ==, "4,294,967,295");
}

static void test_shown_numbers(void) {
  static const struct {
    double value;
    const char *fixed, *brief, *plain;
  } cases[] = {
      {2, "2.00", "2", "2.00"},
      {-0.0, "0.00", "0", "0.00"},
      {-0.0125, "−0.0125", "−0.0125", "-0.0125"},
      {9.996, "10.0", "10", "10.0"},
      {1200, "1200", "1200", "1200"},
      {1.8e-6, "1.80×10⁻⁶", "1.8×10⁻⁶", "1.80e-06"},
      {-1e12, "−1.00×10¹²", "−1×10¹²", "-1.00e+12"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_cmpstr(carom_number_fixed(cases[i].value, 3).text, ==, cases[i].fixed);
    g_assert_cmpstr(carom_number_brief(cases[i].value, 3).text, ==, cases[i].brief);
    g_assert_cmpstr(carom_number_plain(cases[i].value, 3).text, ==, cases[i].plain);
  }
  g_assert_cmpfloat(carom_number_round(4.0 / 3, 4), ==, 1.333);
  g_assert_cmpfloat(carom_number_tidy(2e-16, 2), ==, 0);
  g_assert_cmpfloat(carom_number_tidy(2e-9, 2), ==, 2e-9);
  g_assert_cmpfloat(carom_number_round_step(0.0003), ==, 0.0005);
  g_assert_cmpfloat(carom_number_round_step(20), ==, 20);
  g_assert_cmpfloat(carom_number_round_step(51), ==, 100);
}

static void test_units_are_shown(void) {
  g_assert_cmpstr(carom_quantity_format(-90, CAROM_QUANTITY_ANGLE, 3).text, ==, "−90.0°");
  g_assert_cmpstr(carom_quantity_format(12345678, CAROM_QUANTITY_COUNT, 3).text, ==, "12345678");
  g_assert_cmpstr(carom_quantity_format(5, CAROM_QUANTITY_PERCENT, 3).text, ==, "5 %");
  g_assert_cmpstr(carom_quantity_format_vector(carom_vec2(2, -1), CAROM_QUANTITY_MOMENTUM, 3).text,
                  ==, "(2.00, −1.00) kg·m/s");
}

static void test_typed_values(void) {
  static const struct {
    const char *typed;
    CaromQuantity quantity;
    double value;
  } cases[] = {
      {" 1,5 ", CAROM_QUANTITY_LENGTH, 1.5},
      {"0,125", CAROM_QUANTITY_LENGTH, 0.125},
      {"1,200.5", CAROM_QUANTITY_MASS, 1200.5},
      {"－１２。５", CAROM_QUANTITY_SPEED, -12.5},
      {"−1.00 m/s", CAROM_QUANTITY_SPEED, -1},
      {"1/3", CAROM_QUANTITY_NUMBER, 1.0 / 3},
      {"½", CAROM_QUANTITY_NUMBER, 0.5},
      {"80%", CAROM_QUANTITY_NUMBER, 0.8},
      {"675 g", CAROM_QUANTITY_MASS, 0.675},
      {"2千克", CAROM_QUANTITY_MASS, 2},
      {"1.1cm", CAROM_QUANTITY_LENGTH, 0.011},
      {"72 KM/H", CAROM_QUANTITY_SPEED, 20},
      {"3 m·s⁻¹", CAROM_QUANTITY_SPEED, 3},
      {"9.8 m/s²", CAROM_QUANTITY_ACCELERATION, 9.8},
      {"1.8E4", CAROM_QUANTITY_MASS, 18000},
      {"1.80×10⁻⁶ kg", CAROM_QUANTITY_MASS, 1.8e-6},
      {"10^4", CAROM_QUANTITY_COUNT, 10000},
      {".5", CAROM_QUANTITY_TIME, 0.5},
      {"2 min", CAROM_QUANTITY_TIME, 120},
      {"24 px", CAROM_QUANTITY_LENGTH, 0.24},
      {"10 px/frame", CAROM_QUANTITY_SPEED, 6},
      {"-5像素/帧", CAROM_QUANTITY_SPEED, -3},
      {"0.5 px/frame²", CAROM_QUANTITY_ACCELERATION, 18},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    double value = NAN;
    carom_quantity_parse(cases[i].typed, cases[i].quantity, &value, &error);
    g_assert_no_error(error);
    g_assert_cmpfloat(value, ==, cases[i].value);
  }
}

static void assert_refused(const char *typed, CaromQuantity quantity, const char *cause) {
  g_autoptr(GError) error = NULL;
  double value = 7;
  g_assert_false(carom_quantity_parse(typed, quantity, &value, &error));
  g_assert_cmpfloat(value, ==, 7);
  if (!strstr(error->message, cause))
    g_test_fail_printf("%s: %s", typed, error->message);
}

static void test_refused_values(void) {
  static const char *const no_numbers[] = {"nan", "inf", "2²",  "1½",  "1.2.3",
                                           ".",   "--1", "1 2", "\xff"};
  for (size_t i = 0; i < G_N_ELEMENTS(no_numbers); i++)
    assert_refused(no_numbers[i], CAROM_QUANTITY_LENGTH, "not a number");
  assert_refused("", CAROM_QUANTITY_LENGTH, "Type a number");
  assert_refused("1,200", CAROM_QUANTITY_MASS, "1.200 or 1200");
  assert_refused("0x10", CAROM_QUANTITY_NUMBER, "no unit");
  assert_refused("3 kg", CAROM_QUANTITY_SPEED, "Use m/s");
  assert_refused("1/0", CAROM_QUANTITY_NUMBER, "zero");
  assert_refused("1e999", CAROM_QUANTITY_NUMBER, "too large");
  assert_refused("2.5", CAROM_QUANTITY_COUNT, "whole");
  g_autofree char *endless = g_strnfill(1000, '1');
  assert_refused(endless, CAROM_QUANTITY_NUMBER, "too long");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/random/splitmix64", test_random_matches_splitmix64);
  g_test_add_func("/vec2/polar", test_polar);
  g_test_add_func("/number/elementary", test_elementary_functions);
  g_test_add_func("/number/exact", test_exact_reads_back);
  g_test_add_func("/number/counts", test_counts);
  g_test_add_func("/number/shown", test_shown_numbers);
  g_test_add_func("/quantity/shown", test_units_are_shown);
  g_test_add_func("/quantity/typed", test_typed_values);
  g_test_add_func("/quantity/refused", test_refused_values);
  return g_test_run();
}
