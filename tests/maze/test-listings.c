#include "maze/listing.h"
#include "maze/narration.h"
#include "maze/variables.h"
#include "mazes.h"

#include <string.h>

static const CaromListingLine *get_line(const GArray *listing, guint index) {
  return &g_array_index(listing, CaromListingLine, index);
}

/* Runs by lines, asks for all that the window shows, and counts the stops at each line. */
static void count_stops(CaromSearch *search, const GArray *listing, CaromListingLanguage language,
                        guint *stops) {
  for (int i = 0; i < 600 && carom_search_run_line(search); i++) {
    const int lit = carom_listing_find_line(listing, search, true);
    g_assert_true(lit >= 0 || search->line == CAROM_LINE_DONE);
    if (lit >= 0)
      stops[lit]++;
    if (language != CAROM_LISTING_C)
      continue;
    g_auto(CaromNarration) sentence = carom_search_describe(search, true, false);
    g_assert_cmpuint(MIN(strlen(sentence.headline), strlen(sentence.reason)), >, 0);
    const CaromListingVariables variables = carom_search_get_variables(search, language, false);
    for (uint32_t k = 0; k < variables.count; k++) {
      guint line = 0;
      while (!(get_line(listing, line)->lit & variables.items[k].lit))
        g_assert_cmpuint(++line, <, listing->len);
      assert_says(get_line(listing, line)->text, variables.items[k].name);
    }
  }
}

static void test_every_line_is_stepped(const void *solver) {
  static const char *const mazes[] = {"S../.#./..G",         "S.#G",           "$",  "###/#S#/#G#",
                                      "####/#S##/####/###G", "####/#SG#/####", "G/S"};
  for (const CaromNeighbourhood *const *moves = carom_neighbourhoods; *moves; moves++) {
    for (CaromListingLanguage language = 0; language < CAROM_N_LISTINGS; language++) {
      g_autoptr(GArray) listing = NULL;
      guint stops[32] = {0};
      for (size_t i = 0; i < G_N_ELEMENTS(mazes); i++) {
        g_autoptr(CaromMaze) maze = parse_maze(mazes[i]);
        g_autoptr(CaromSearch) search = carom_search_new(
            maze, solver, carom_order_convert(CAROM_ORDER_DEFAULT, *moves), CAROM_SEARCH_BUDGET);
        listing = listing ? listing : carom_listing_new(search, language);
        g_assert_cmpuint(listing->len, <=, G_N_ELEMENTS(stops));
        count_stops(search, listing, language, stops);
      }
      for (guint i = 0; i < listing->len; i++) {
        const CaromListingLine *line = get_line(listing, i);
        if (g_utf8_strlen(line->text, -1) + 2L * line->indent > CAROM_LISTING_WIDTH)
          g_error("“%s” is too long", line->text);
        const bool is_table = i < 2 && strstr(line->text, i == 0 ? "DR" : "DC");
        if (stops[i] == 0 && !is_table && !g_str_equal(line->text, "}"))
          g_error("“%s” is never stepped", line->text);
      }
    }
  }
}

static char *dup_differences(const GArray *listing) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < listing->len; i++)
    if (get_line(listing, i)->differs)
      g_string_append(text, get_line(listing, i)->text);
  return g_string_free(text, false);
}

static void test_differences(void) {
  static const char *const cases[][4] = {
      {"bfs", "stack", "Cell p = todo[head++];", "Cell p = todo[--tail];"},
      {"dfs", "dfs-erase", "", "visited[r][c] = 0;"},
      {"dijkstra", "astar", "put(cell(r, c), d);", "put(cell(r, c), d + h(r, c));"},
      {"flood", "flood", "", ""},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromSearch) a = start_search("SG", cases[i][0], "DURL"),
                           b = start_search("SG", cases[i][1], "DURL");
    g_autoptr(GArray) left = carom_listing_new(a, CAROM_LISTING_C),
                      right = carom_listing_new(b, CAROM_LISTING_C);
    carom_listing_compare(left, right);
    g_autofree char *first = dup_differences(left), *second = dup_differences(right);
    g_assert_cmpstr(first, ==, cases[i][2]);
    g_assert_cmpstr(second, ==, cases[i][3]);
  }
}

/* At the first stop on a line that has that text: the variables, and then the array. */
static void test_state(void) {
  static const char *const cases[][4] = {
      {"S.G", "dfs", "return true;", "r=0 c=1 d=2 | 1 2 0"},
      {"S.G", "dfs", "if (search(", "r=0 c=0 d=1 i=0 | 1 0 0"},
      {"S.#G", "dfs-erase", "visited[r][c] = 0", "r=0 c=1 d=2 | 1 0 0 0"},
      {"S.#G", "dfs", "return false;", "r=0 c=1 d=2 | 1 2 0 0"},
      {"S.G", "dfs-stack", "visited[r][c] = 1", "p=(0, 0) i=0 r=0 c=1 | 1 1 0"},
      {"S.G", "bfs", "dist[start.r]", "| 0 -1 -1"},
      {"S.G", "bfs", "dist[r][c] = ", "p=(0, 0) i=0 r=0 c=1 | 0 1 -1"},
      {"S7G", "dijkstra", "int d =", "p=(0, 0) i=0 r=0 c=1 d=7 | 0 ∞ ∞"},
      {"S7G", "dijkstra", "dist[r][c] = d", "p=(0, 0) i=0 r=0 c=1 d=7 | 0 7 ∞"},
      {"S.G", "bfs-late-mark", "todo[tail++] = cell", "p=(0, 0) i=0 r=0 c=1 | 1 0 0"},
      {"#S#G", "flood", "region[start.r]", "n=1 y=0 x=1 | 0 1 0 0"},
      {"#S#G", "flood", "return n", "n=2 | 0 1 0 2"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromSearch) search = start_search(cases[i][0], cases[i][1], "RLDU");
    g_autoptr(GArray) listing = carom_listing_new(search, CAROM_LISTING_C);
    do
      g_assert_true(carom_search_run_line(search));
    while (!g_str_has_prefix(
        get_line(listing, (guint)carom_listing_find_line(listing, search, true))->text,
        cases[i][2]));
    g_autoptr(GString) state = g_string_new(NULL);
    const CaromListingVariables variables =
        carom_search_get_variables(search, CAROM_LISTING_C, false);
    for (uint32_t k = 0; k < variables.count; k++)
      g_string_append_printf(state, "%s=%s ", variables.items[k].name, variables.items[k].value);
    g_string_append_c(state, '|');
    for (CaromCell cell = {0, 0}; cell.column < search->maze->columns; cell.column++)
      g_string_append_printf(state, " %s",
                             carom_cost_format(carom_search_get_array_value(search, cell)).text);
    g_assert_cmpstr(state->str, ==, cases[i][3]);
  }
}

static void test_calls_are_in_the_language(void) {
  static const char *const rows[][2] = {
      [CAROM_LISTING_PSEUDOCODE] = {"search((0, 1), 2)", "returns success"},
      [CAROM_LISTING_C] = {"search(0, 1, 2)", "returns true"},
      [CAROM_LISTING_CPP] = {"search(0, 1, 2)", "returns true"},
      [CAROM_LISTING_JAVA] = {"search(0, 1, 2)", "returns true"},
      [CAROM_LISTING_PYTHON] = {"search(0, 1, 2)", "returns True"}};
  g_autoptr(CaromSearch) search = start_search("SG", "dfs", "DURL");
  carom_search_run(search, 2);
  for (CaromListingLanguage language = 0; language < G_N_ELEMENTS(rows); language++) {
    g_auto(CaromNarration) row =
        carom_search_describe_item(search, carom_search_get_item(search, 0), language, false);
    g_assert_cmpstr(row.headline, ==, rows[language][0]);
    g_assert_cmpstr(row.reason, ==, rows[language][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const CaromSolver *const *solver = carom_solvers; *solver; solver++) {
    g_autofree char *path = g_strdup_printf("/listings/%s/every-line-is-stepped", (*solver)->id);
    g_test_add_data_func(path, *solver, test_every_line_is_stepped);
  }
  g_test_add_func("/listings/differences", test_differences);
  g_test_add_func("/listings/state", test_state);
  g_test_add_func("/listings/calls-are-in-the-language", test_calls_are_in_the_language);
  return g_test_run();
}
