/* Fields, against values worked out on paper. */
#include "base/random.h"
#include "scenes.h"
#include "timeline/texts/texts.h"

typedef struct {
  const char *text, *expected;
} Row;

/* The filled text with ordinary spaces, or else the message of its first error. */
static char *dup_filled(const char *members, const char *text, bool fails) {
  g_autoptr(CaromSceneFile) file = open_scene(members);
  g_autoptr(CaromEvaluator) evaluator = carom_evaluator_new(file->scene, &file->view);
  g_autoptr(GArray) errors = carom_field_errors_new();
  g_autofree char *filled = carom_evaluator_fill(evaluator, text, errors);
  if ((errors->len > 0) != fails)
    g_error("“%s” gives “%s”, with %u errors", text, filled, errors->len);
  GString *plain = g_string_new(fails ? g_array_index(errors, CaromFieldError, 0).message : filled);
  g_string_replace(plain, "\u00a0", " ", 0);
  return g_string_free(plain, FALSE);
}

static void check_rows(const char *members, const Row *rows, bool fails) {
  for (const Row *row = rows; row->text; row++) {
    g_autofree char *filled = dup_filled(members, row->text, fails);
    if (!fails)
      g_assert_cmpstr(filled, ==, row->expected ? row->expected : row->text);
    else if (!strstr(filled, row->expected))
      g_error("“%s” is not in: %s", row->expected, filled);
  }
}

#define FILLS(members, ...) check_rows(members, (const Row[]){__VA_ARGS__, {NULL}}, false)
#define FAILS(members, ...) check_rows(members, (const Row[]){__VA_ARGS__, {NULL}}, true)

static void test_names(void) {
  FILLS(PAIR, {"{m2} {r1} {x2} {y1} {vx1} {vy1}", "3 kg 0.1 m 2 m 1 m 2 m/s 0 m/s"},
        {"{p1'} {p2'} {p} {Ek1'} {Ek2'} {Ek'}", "−1 kg·m/s 3 kg·m/s 2 kg·m/s 0.5 J 1.5 J 2 J"},
        {"{t} {J} {x1'} {angle1'} {e} {mu} {g}", "0.9 s 3 N·s 1.8 m 180° 1 0 9.8 m/s²"},
        {"{end(x2)} {end(t)} {collisions} {balls}", "11.1 m 10 s 1 2"},
        {"{v₁′} {V2’} ｛ｍ１｝ { Eₖ } {μ}", "−1 m/s 1 m/s 1 kg 2 J 0"});
  /* A 3-4-5 line of centres. */
  FILLS("`kind`: `collision`, `balls`: [{`x`: 0.6, `y`: 1.2, `vx`: 2, `radius`: 0.25},"
        "{`x`: 2, `y`: 1.5, `radius`: 0.25}]",
        {"{v1'} {v2'} {vector(vx2', vy2')} {angle2'}", "1.2 m/s 1.6 m/s (1.28, 0.96) m/s ≈36.9°"});
}

static void test_moments(void) {
  /* After the first hit ball 1 meets the left wall, and chases ball 2 at the same speed. */
  FILLS("`kind`: `collision`, `table`: {`track`: true, `width`: 100, `restitution`: 0.5},"
        "`balls`: [" BALL(1, 2, 1) "," BALL(3, 0, 3) "], `panels`: [{}, {`stick`: true}]",
        {"{wall(v1)} {wall(J)} {wall(t)}", "0.5 m/s 1.5 N·s 3.6 s"},
        {"{second(v1')} {second(e)} {v1' - second(v1')}", "0.5 m/s 0 −1.5 m/s"});
  FILLS(TRACK ", `balls`: [" BALL(0, 3, 1) "," BALL(1, 0, 1) "," BALL(2, 0, 2) "]",
        {"{v2'} {v2''} {v3″} {after(2, v3)} {before(2, v2)} {J''}",
         "3 m/s −1 m/s 2 m/s 2 m/s 3 m/s 4 N·s"});
  FILLS(TRACK ", `balls`: [" BALL(0, 3, 1) "," BALL(1, 0, 1) "," BALL(1.2, 0, 1) "]",
        {"{v1'} {v2'} {v3'}", "0 m/s 0 m/s 3 m/s"});
  /* v² = 5² − 2 × 2.5 × 1.8 */
  FILLS(TRACK ", `drag`: {`law`: `constant`, `strength`: 2.5}, `view`: {`gravity`: 10},"
              "`balls`: [" BALL(0, 5, 1) "," BALL(2, 0, 1) "]",
        {"{mu} {g} {v1} {before(v1)} {v2'} {end(v2)}", "0.25 10 m/s² 5 m/s 4 m/s 4 m/s 0 m/s"});
  /* Far beyond the usual timeline. */
  FILLS(TRACK ", `balls`: [" BALL(0, 2, 1) "," BALL(5.9, 1.9, 1) "]",
        {"{t} {v1'}", "57 s 1.9 m/s"});
}

static void test_arithmetic(void) {
  FILLS(PAIR, {"{1 + 2 * m2 / m1 ^ 1} {-v1²} {2^-1 * m1}", "7 −4 m²·s⁻² 0.5 kg"},
        {"{m1 × v1² / 2} {sqrt(2 * Ek / m1)} {J / t}", "2 J 2 m/s ≈3.33 N"},
        {"{-J} {J / m2} {p1' - p1} {Ek - Ek'}", "−3 N·s 1 m/s −3 kg·m/s 0 J"},
        {"{abs(v1')} {max(m1, m2)} {min(m1, m2)} {v1 * sin(30)}", "1 m/s 3 kg 1 kg 1 m/s"},
        {"{m2 - m1 - m1} {m2 / m1 / 3}", "1 kg 1"});
}

static void test_rounding(void) {
  FILLS(PAIR, {"{v1 / 3}, v = {v1 / 3}, v ≈ {v1 / 3}", "≈0.667 m/s, v ≈ 0.667 m/s, v ≈ 0.667 m/s"},
        {"{1.125 * m1} {1234.5 * m1} {m1 / 3e6}", "≈1.13 kg ≈1235 kg ≈3.33×10⁻⁷ kg"});
  FILLS(PAIR ", `view`: {`digits`: 5}", {"{v1 / 3}", "≈0.66667 m/s"});
  FILLS(TRACK ", `balls`: [" BALL(0, 1.2345678, 2.025) "]",
        {"{m1} {2 * m1 / 2} {v1}", "2.025 kg ≈2.03 kg ≈1.23 m/s"});
}

static void test_typed_units(void) {
  FILLS(TRACK ", `balls`: [{`x`: 0, `y`: 1, `vx`: 10, `mass`: 0.05, `mass_unit`: `g`,"
              "`speed_unit`: `km/h`}, " BALL(2, 0, 0.05) "]",
        {"{m1} {m2} {v1} {v2'} {v1 / 2}", "50 g 0.05 kg 36 km/h 36 km/h 18 km/h"},
        {"{p1} {m1 + m2} {m1 / m2}", "0.5 kg·m/s 0.1 kg 1"});
}

static void test_code_stays(void) {
  FILLS(PAIR, {"int a[] = {1, 0}; {x} {} {{}} {E} {2 + 2} {moves}"}, {"if (a) { p = q; } {x1, y1}"},
        {"{return t} { g(); } {\"m1\": 2} {m1"}, {"\\{m1} \\\\{v3} \\{x}", "{m1} \\{v3} \\{x}"},
        {"{{m1}}", "{1 kg}"});
}

static void test_errors(void) {
  FAILS(PAIR, {"{v3}", "{v3}: There is no ball 3."}, {"{v0}", "no ball 0"},
        {"{m1 + v1}", "kg and m/s"}, {"{m1 + 1}", "kg and a plain number"},
        {"{m1 +}", "missing at the end"}, {"{m1 v1}", "“v1” cannot stand"},
        {"{m1 * speed}", "“speed”"}, {"{m1 / v2}", "divides by zero"}, {"{sqrt(m1)}", "root"},
        {"{2 ^ m1}", "do not agree"}, {"{v1''}", "that often"}, {"{second(e)}", "second panel"},
        {"{wall(v1)}", "wall"}, {"{angle2}", "at rest"}, {"{after(0, v1)}", "from 1"},
        {"{log(m1)}", "“log”"}, {"{sqrt(m1}", "missing"}, {"{1e999 * m1}", "too large"},
        {"{2 * vector(vx1, vy1)}", "vector"});
  FAILS(TRACK ", `balls`: [" BALL(0, 1, 1) "," BALL(2, 1, 1) "]", {"{v1'}", "never collide"});
  FAILS(PAIR ", `panels`: [{`method`: `slope`}]", {"{v2'}", "no answer"});
}

static void test_mazes(void) {
  const char *maze = "`kind`: `maze`, `rows`: [`S...G`, `#.###`, `#.###`],"
                     "`panels`: [{}, {`solver`: `bfs`, `order`: `RLUD`}]";
  FILLS(maze, {"{rows}×{columns} {cells} {start} {goal}", "3×5 7 (0, 0) (0, 4)"},
        {"{moves} {shortest} {entered} {backtracks} {dead_end} {fork}", "4 4 6 2 (2, 1) (0, 1)"},
        {"{order}; {second(order)}; {m1}", "down, up, right, left; right, left, up, down; {m1}"});
  FAILS(maze, {"{second(dead_end)}", "never turns back"}, {"{start + 1}", "cell"},
        {"{moves'}", "no collisions"});
  FILLS("`kind`: `maze`, `rows`: [`S..`, `...`, `..G`], `panels`: [{`solver`: `dfs-all`}],"
        "`view`: {`count_from_one`: true}",
        {"{paths} {shortest_paths} {goal}", "12 6 (3, 3)"});
  FAILS("`kind`: `maze`, `rows`: [`S#G`]", {"{moves}", "no path"}, {"{shortest}", "no path"});
}

static void test_version_1_has_no_fields(void) {
  static const char *const pieces[] = {"{", "}", "\\", "m1", "v3", "+", " ", "｛", "x", "{m1}"};
  CaromRandom random = carom_random_seeded(14);
  for (int i = 0; i < 300; i++) {
    g_autoptr(GString) text = g_string_new("a");
    for (int k = 0; k < 10; k++)
      g_string_append(text, pieces[carom_random_below(&random, G_N_ELEMENTS(pieces))]);
    g_autoptr(GString) quoted = g_string_new(text->str);
    g_string_replace(quoted, "\\", "\\\\", 0);
    g_autofree char *members = g_strdup_printf(
        PAIR ", `version`: 1, `title`: `%s`, `answer`: {`en`: `%s`}", quoted->str, quoted->str);
    g_autoptr(CaromSceneFile) old = open_scene(members);
    g_autoptr(GBytes) saved = carom_scene_file_format(old);
    g_autoptr(CaromSceneFile) file = carom_scene_file_parse(saved, NULL);
    g_autoptr(CaromFilledTexts) texts = carom_filled_texts_new(file->scene, &file->view);
    g_assert_no_error(texts->error);
    g_assert_cmpstr(texts->filled[CAROM_TEXT_TITLE], ==, text->str);
    g_assert_cmpstr(texts->answer, ==, text->str);
  }
}

static void test_typed_numbers_are_linked(void) {
  static const Row rows[] = {
      {"A 3 kg ball", "{m2}"}, {"质量为3000克", "{m2}"},    {"at 7.2 km/h", "{v1}"},
      {"at 2 ms⁻¹", "{v1}"},   {"back at −1 m/s", "{v1'}"}, {"gets 3 N·s", "{p2'}"},
      {"of 5 kg", ""},         {"Ball 2 and v1 to 2 s.f."}, {"(1) √2 {2 * m1}"},
  };
  g_autoptr(CaromSceneFile) file = open_scene(PAIR);
  g_autoptr(CaromEvaluator) evaluator = carom_evaluator_new(file->scene, &file->view);
  g_autoptr(GArray) offers = carom_evaluator_list_offers(evaluator);
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(GArray) numbers = carom_text_find_numbers(CAROM_SCENE_COLLISION, rows[i].text);
    g_assert_cmpuint(numbers->len, ==, rows[i].expected != NULL);
    if (numbers->len == 0)
      continue;
    g_autoptr(GPtrArray) matches =
        carom_offers_match(offers, rows[i].text, g_array_index(numbers, CaromTypedNumber, 0));
    g_assert_cmpstr(matches->len ? ((CaromFieldOffer *)matches->pdata[0])->field : "", ==,
                    rows[i].expected);
  }
}

#define TWO(first, more)                                                                           \
  TRACK ", `gravity`: 10, `balls`: [" first ", {`x`: 2, `y`: 1, `mass`: 3, `radius`: 1}], "        \
        "`pairs`: [{`balls`: [1, 2], " more "}]"
#define DROP                                                                                       \
  "`kind`: `collision`, `table`: {`track`: true, `slope`: 90, `restitution`: 0.5}, `gravity`: "    \
  "10, `contact_time`: 0.1, `balls`: [" BALL(0.9, 0, 2) "]"

static void test_forces(void) {
  /* ω = 40 /s, so the spring is shortest π/80 s after it is touched. */
  FILLS(TWO(BALL(0, 4, 1), "`stiffness`: 1200, `length`: 0.5"),
        {"{k} {L} {vc} {t} {touch(t)} {common(t)}", "1200 N/m 0.5 m 1 m/s 0.1 s 0.1 s ≈0.139 s"},
        {"{common(compression)} {common(Ep)} {common(Fspring)} {common(a2)} {common(Fnet1)}",
         "0.1 m 6 J 120 N 40 m/s² −120 N"},
        {"{before(v1)} {v1'} {apart(v2)} {J} {Ep'}", "4 m/s −2 m/s 2 m/s 6 N·s 0 J"});
  FILLS(TWO(BALL(1.1, 4, 1), "`mu`: 0.4"),
        {"{mu_pair} {f} {len2} {d'} {Q'} {t'} {s2'}", "0.4 4 N 2 m 1.5 m 6 J 0.75 s 0.375 m"});
  FILLS(TWO(BALL(0.9, 0, 1), "`release`: {`time`: 2, `speed`: 4}"),
        {"{u} {t_release} {v1'} {Ek'}", "4 m/s 2 s −3 m/s 6 J"});
  FILLS(DROP,
        {"{h1} {Eg} {θ} {τ} {before_wall(v1)} {turn(h1)}", "0.8 m 16 J 90° 0.1 s −4 m/s 0.2 m"},
        {"{wall(Fmean)} {wall(Fpeak)} {wall(Fcontact)}", "120 N ≈188 N 140 N"},
        {"{wall(2, v1)} {turn(2, h1)} {rest(h1)}", "1 m/s 0.05 m 0 m"});
  FILLS(TRACK ", `gravity`: 10, `balls`: [{`x`: 0, `y`: 1, `vx`: 4, `force`: -1, `mu`: 0.3}]",
        {"{F1} {mu1} {a1} {rest(s1)}", "−1 N 0.3 −4 m/s² 2 m"});
  FAILS(PAIR, {"{k}", "No such pair"}, {"{Fmean}", "no contact time"},
        {"{common(v1)}", "not found"}, {"{F3}", "no ball 3"});
  FAILS(TWO(BALL(0, 4, 1), "`stiffness`: 1200, `length`: 0.5") ", `contact_time`: 1",
        {"{Fmean}", "Only an impact"}, {"{k2}", "No such pair"});
}

static void test_version_2_keeps_its_braces(void) {
  g_autoptr(CaromSceneFile) file =
      open_scene(PAIR ", `version`: 2, `question`: `{m1} {F1} {k} {f(x)} {m1 * a1} \\\\{Q} "
                      "\\\\{m1} \\\\{m1 + d} {mu}`");
  g_autofree char *text = carom_scene_dup_filled(file->scene, &file->view, CAROM_TEXT_QUESTION);
  g_assert_cmpstr(text, ==, "1\u00a0kg {F1} {k} {f(x)} {m1 * a1} \\{Q} {m1} {m1 + d} 0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fields/names", test_names);
  g_test_add_func("/fields/moments", test_moments);
  g_test_add_func("/fields/arithmetic", test_arithmetic);
  g_test_add_func("/fields/rounding", test_rounding);
  g_test_add_func("/fields/typed-units", test_typed_units);
  g_test_add_func("/fields/code-stays", test_code_stays);
  g_test_add_func("/fields/errors", test_errors);
  g_test_add_func("/fields/mazes", test_mazes);
  g_test_add_func("/fields/version-1-has-no-fields", test_version_1_has_no_fields);
  g_test_add_func("/fields/typed-numbers-are-linked", test_typed_numbers_are_linked);
  g_test_add_func("/fields/forces", test_forces);
  g_test_add_func("/fields/version-2", test_version_2_keeps_its_braces);
  return g_test_run();
}
