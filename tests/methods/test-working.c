/* Every line of a working, worked out again from its printed text as a student would. */
#include "../physics/random-scene.h"
#include "base/number.h"
#include "base/random.h"
#include "physics/working.h"

#include <string.h>

/* A number, or a vector if `n` is 2. `size` is the same sum with no signs. */
typedef struct {
  int n;
  long double parts[2], size[2];
} Value;

static bool take(const char **at, const char *symbol) {
  bool found = g_str_has_prefix(*at, symbol);
  *at += found ? strlen(symbol) : 0;
  return found;
}

static Value read_figure(const char **at) {
  static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  long double sign = take(at, "−") ? -1 : 1;
  g_assert_true(g_ascii_isdigit(**at));
  long double number = g_ascii_strtod(*at, (char **)at);
  if (take(at, "×10")) {
    int direction = take(at, "⁻") ? -1 : 1, exponent = 0;
    for (int figure = 0; figure < 10; figure++)
      if (take(at, raised[figure])) {
        exponent = 10 * exponent + figure;
        figure = -1;
      }
    number *= powl(10, direction * exponent);
  }
  return (Value){1, {sign * number, sign * number}, {number, number}};
}

static Value combine(Value a, char operation, Value b) {
  Value result = {MAX(a.n, b.n)};
  g_assert_true(strchr("+-.", operation) ? a.n == b.n : a.n + b.n < 4);
  for (int i = 0; i < 2; i++) {
    long double x = a.parts[i], y = b.parts[i], p = a.size[i], q = b.size[i];
    result.parts[i] = operation == '+'   ? x + y
                      : operation == '-' ? x - y
                      : operation == '/' ? x / y
                                         : x * y;
    result.size[i] = strchr("+-", operation) ? p + q : operation == '/' ? p / q : p * q;
  }
  if (operation != '.' || a.n == 1)
    return result;
  long double dot = result.parts[0] + result.parts[1], size = result.size[0] + result.size[1];
  return (Value){1, {dot, dot}, {size, size}};
}

static Value read_sum(const char **at);

static Value read_factor(const char **at) {
  bool root = take(at, "√");
  Value value;
  if (take(at, "(")) {
    value = read_sum(at);
    if (take(at, ", ")) {
      Value y = read_sum(at);
      value = (Value){2, {value.parts[0], y.parts[0]}, {value.size[0], y.size[0]}};
    }
    g_assert_true(take(at, ")"));
  } else {
    value = read_figure(at);
  }
  for (int i = 0; root && i < 2; i++)
    value.parts[i] = value.size[i] = sqrtl(value.parts[i]);
  return take(at, "²") ? combine(value, '*', value) : value;
}

static Value read_product(const char **at) {
  for (Value value = read_factor(at);;) {
    if (take(at, " × ") || (g_str_has_prefix(*at, " (") && take(at, " ")))
      value = combine(value, '*', read_factor(at));
    else if (take(at, " / ") || take(at, "/"))
      value = combine(value, '/', read_factor(at));
    else if (take(at, " · "))
      value = combine(value, '.', read_factor(at));
    else
      return value;
  }
}

static Value read_sum(const char **at) {
  for (Value value = read_product(at);;) {
    if (take(at, " + "))
      value = combine(value, '+', read_product(at));
    else if (take(at, " − "))
      value = combine(value, '-', read_product(at));
    else
      return value;
  }
}

/* What follows the last "=" or "≈", or NULL if that does not begin as arithmetic does. */
static const char *find_figures(const char *part) {
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GRegex) regex = g_regex_new("[=≈] ([−√(]*[0-9][^=≈]*)$", 0, 0, NULL);
  int start = 0;
  if (!g_regex_match(regex, part, 0, &match) || !g_match_info_fetch_pos(match, 1, &start, NULL))
    return NULL;
  return part + start;
}

typedef struct {
  const CaromSetup *setup;
  int digits;
  uint32_t checked, left_out;
  GString *text;
} Audit;

/* Within half a unit of the last digit that was asked for; after "=" alone, exactly. */
static void assert_gives(Value sum, Value result, int digits, const char *line) {
  g_assert_cmpint(sum.n, ==, result.n);
  for (int i = 0; i < result.n; i++) {
    long double printed = fabsl(result.parts[i]), allowed = 1e-8L * sum.size[i];
    if (strstr(line, "≈") && printed == 0)
      allowed = powl(10, -digits - 1) * sum.size[i] * 1.01L;
    else if (strstr(line, "≈"))
      allowed = powl(10, floorl(log10l(printed) + 1e-13L) + 1 - digits) / 2 + 1e-10L * printed +
                1e-15L * sum.size[i];
    if (!(fabsl(sum.parts[i] - result.parts[i]) <= allowed))
      g_error("“%s” gives %.15g", line, (double)sum.parts[i]);
  }
}

static void audit_line(Audit *audit, CaromWorkingLine *line) {
  guint n = g_strv_length(line->parts);
  if (n < 2)
    return;
  g_autofree char *text = g_strjoinv(" ", line->parts);
  const char *first = find_figures(line->parts[n - 2]), *second = find_figures(line->parts[n - 1]);
  if (g_str_has_prefix(line->parts[n - 1], "→")) {
    g_assert_cmpint(g_str_equal(first, second), ==, line->tone == CAROM_TONE_GOOD);
  } else if (first && second && g_str_has_suffix(line->parts[n - 2], ",")) {
    g_assert_false(*text == 'm' && g_str_has_prefix(first, second)); /* "unequal" masses */
  } else if (first && second) {
    Value sum = read_sum(&first);
    g_assert_cmpstr(first, ==, "");
    assert_gives(sum, read_factor(&second), audit->digits, text);
    audit->checked++;
  } else if (second &&
             !g_regex_match_simple("^(v[xy]′ = v[xy] |w = [^e]*u′ |e :|k = )", text, 0, 0)) {
    audit->left_out++;
  }
}

static void audit_collision(const CaromCollision *collision, void *data) {
  Audit *audit = data;
  g_autoptr(CaromWorking) working = carom_working_new(audit->setup, collision, audit->digits);
  for (guint i = 0; i < working->lines->len; i++)
    audit_line(audit, &g_array_index(working->lines, CaromWorkingLine, i));
  g_autofree char *text = carom_working_dup_text(working);
  if (audit->text)
    g_string_append(audit->text, text);
}

static void audit_scene(Audit *audit, Scene *scene, double duration) {
  audit->setup = scene_get_setup(scene);
  g_autoptr(CaromEngine) engine = carom_engine_new(audit->setup);
  carom_engine_advance(engine, &(CaromAdvance){duration, 6, 5000, audit_collision, audit});
}

static double pick(CaromRandom *random, double low, double high) {
  return round(carom_random_between(random, low, high) * 20) / 20;
}

/* Round numbers, which make halves and zeros. No line may lose its arithmetic. */
static void test_classroom_scenes(void) {
  static const double masses[] = {0.019, 0.17, 1, 1, 1.0001, 2, 3, 100, 10000};
  CaromRandom random = carom_random_seeded(1);
  Audit audit = {0};
  for (int round = 0; round < 400; round++) {
    g_auto(Scene) scene = scene_new();
    bool track = scene.setup.table.track = round % 2;
    scene_set_walls(&scene, 4, 2.5, pick(&random, 0.5, 1));
    scene.setup.method = carom_methods[carom_random_below(&random, 4)];
    scene.setup.stepping = round % 7 == 0 ? CAROM_STEPPING_FRAMES : CAROM_STEPPING_EXACT;
    scene.setup.restitution = MIN(pick(&random, 0.1, 1.3), 1);
    scene.setup.stick = round % 11 == 0;
    for (int i = 1; i <= 3; i++)
      scene_add(&scene, i, track ? 1 : pick(&random, 0.8, 1.2), (2 - i) * pick(&random, 1, 2), 0,
                0.25, masses[carom_random_below(&random, G_N_ELEMENTS(masses))])
          ->spring = round % 5 == 0;
    audit.digits = 3 + (int)carom_random_below(&random, 4);
    audit_scene(&audit, &scene, 5);
  }
  g_assert_cmpuint(audit.checked, >, 5000);
  g_assert_cmpuint(audit.left_out, ==, 0);
}

static void test_extreme_scenes(void) {
  Audit audit = {0};
  for (uint64_t seed = 0; seed < 300; seed++) {
    double duration = 0;
    g_auto(Scene) scene = random_scene(seed, &duration);
    audit.digits = 3 + (int)(seed % 4);
    audit_scene(&audit, &scene, duration);
  }
  g_assert_cmpuint(audit.checked, >, 2000);
  g_assert_cmpuint(audit.left_out, <, audit.checked / 20);
}

static void assert_track_says(double m1, double v1, double m2, double v2, double e,
                              const char *line) {
  g_auto(Scene) scene = scene_new();
  scene.setup.table.track = true;
  scene.setup.restitution = e;
  scene_add(&scene, 1, 1, v1, 0, 0.25, m1);
  scene_add(&scene, 2, 1, v2, 0, 0.25, m2);
  g_autoptr(GString) text = g_string_new(NULL);
  audit_scene(&(Audit){.digits = 3, .text = text}, &scene, 5);
  if (!strstr(text->str, line))
    g_error("“%s” is not in:\n%s", line, text->str);
}

static void test_small_differences(void) {
  /* ½ μ (1 − e²) u² with μ = 100 × 0.02 / 100.02, and J = 2 μ u with μ = 10000 / 10001. */
  assert_track_says(100, 3, 0.02, 0, 0.5, "450 − 449.9325 ≈ 0.0675 J");
  assert_track_says(1, 0, 10000, -1, 1, "10000 × (−0.9998 − (−1)) ≈ 2 N·s");
}

/* A ledger's column: terms of very different sizes, and their total. */
static void test_sums(void) {
  CaromRandom random = carom_random_seeded(2);
  for (int round = 0; round < 2000; round++) {
    double values[5] = {0};
    int shown[5], digits = 3 + round % 4;
    for (int i = 0; i < 4; i++) {
      values[i] = carom_random_between(&random, -1, 1) * pow(10, pick(&random, -3, 3));
      if (i == 3 && round % 3 == 0)
        values[i] = -values[4] * (round % 2 ? 1 : 0.9999);
      values[4] += values[i];
    }
    carom_number_digits_of_sum(values, 5, digits, shown);
    g_autoptr(GString) line = g_string_new("≈ 0");
    for (int i = 0; i < 4; i++)
      g_string_append_printf(line, " + (%s)", carom_number_fixed(values[i], shown[i]).text);
    CaromNumberText total = carom_number_fixed(values[4], shown[4]);
    const char *terms = find_figures(line->str), *result = total.text;
    assert_gives(read_sum(&terms), read_figure(&result), digits, line->str);
  }
}

/* 0.05695 is a half at three digits, and a conserved total strays to either side of it. */
static void test_noise_does_not_decide_a_half(void) {
  for (int stray = -20; stray <= 20; stray++)
    g_assert_cmpstr(carom_number_fixed(0.05695 * (1 + stray * 1e-14), 3).text, ==, "0.0570");
  g_assert_cmpstr(carom_number_fixed(-0.5625, 3).text, ==, "−0.563");
  g_assert_cmpstr(carom_number_fixed(0.0569499, 3).text, ==, "0.0569");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/working/classroom-scenes", test_classroom_scenes);
  g_test_add_func("/working/extreme-scenes", test_extreme_scenes);
  g_test_add_func("/working/small-differences", test_small_differences);
  g_test_add_func("/working/sums", test_sums);
  g_test_add_func("/working/halves", test_noise_does_not_decide_a_half);
  return g_test_run();
}
