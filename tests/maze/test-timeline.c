#include "mazes.h"
#include "timeline/maze/maze-timeline.h"
#include "timeline/timeline.h"

#include <math.h>

/* Takes the maze. `second` may be NULL. */
static CaromTimeline *open_timeline(CaromMaze *maze, const char *first, const char *second) {
  g_autoptr(CaromScene) scene = carom_scene_new_maze(maze);
  carom_maze_unref(maze);
  scene->panels[0].maze.solver = carom_solver_find(first);
  if (second) {
    scene->panels[1] = scene->panels[0];
    scene->panels[1].maze.solver = carom_solver_find(second);
    scene->n_panels = 2;
  }
  return carom_maze_timeline_new(scene);
}

static const CaromSearch *shown(const CaromTimeline *timeline) {
  return carom_maze_timeline_get_search(timeline, 0);
}

/* In the smallest slices, as are the others here. */
static void seek(CaromTimeline *timeline, double at, uint32_t stage) {
  while (!timeline->klass->seek(timeline, (CaromPlayhead){at, stage}, 1))
    ;
}

static void record(CaromTimeline *timeline) {
  while (!timeline->klass->record(timeline, 100))
    ;
}

static bool stride(CaromTimeline *timeline, CaromStride kind, bool forward) {
  CaromPlayhead before = timeline->playhead, stop;
  CaromStopResult result;
  while ((result = timeline->klass->find_stop(timeline, kind, forward, 1, &stop)) ==
         CAROM_STOP_PENDING)
    ;
  g_assert_cmpint(carom_playhead_compare(before, timeline->playhead), ==, 0);
  if (result == CAROM_STOP_NONE)
    return false;
  g_assert_cmpint(carom_playhead_compare(stop, before) > 0, ==, forward);
  seek(timeline, stop.at, stop.stage);
  g_assert_cmpint(carom_playhead_compare(stop, timeline->playhead), ==, 0);
  return true;
}

static char *list_stops(CaromTimeline *timeline, CaromStride kind, bool forward) {
  GString *stops = g_string_new(NULL);
  while (stride(timeline, kind, forward))
    g_string_append_printf(stops, "%g ", timeline->playhead.at);
  return g_string_free(stops, false);
}

static void walk_there_and_back(CaromTimeline *timeline, CaromStride kind) {
  g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
  const CaromSearch *own = shown(timeline);
  g_autoptr(CaromSearch) plain =
      carom_search_new(own->maze, own->solver, own->order, CAROM_SEARCH_BUDGET);
  for (;;) {
    assert_same_state(own, plain);
    g_ptr_array_add(states, dump_search(own));
    if (states->len == 150 || !stride(timeline, kind, true))
      break;
    if (kind == CAROM_STRIDE_LINE)
      g_assert_true(carom_search_run_line(plain));
    else
      carom_search_run(plain, 1);
  }
  for (guint i = states->len - 1; i > 0; i--) {
    g_assert_true(stride(timeline, kind, false));
    g_autofree char *state = dump_search(own);
    g_assert_cmpstr(state, ==, states->pdata[i - 1]);
  }
  g_assert_false(stride(timeline, kind, false));
}

static void test_back_and_forward(void) {
  CaromRandom random = carom_random_seeded(5);
  for (int i = 0; i < 48; i++) {
    g_autoptr(CaromTimeline) timeline =
        open_timeline(make_random_maze(&random, 4), cycle_solvers(i)->id, NULL);
    walk_there_and_back(timeline, CAROM_STRIDE_STEP);
    walk_there_and_back(timeline, CAROM_STRIDE_LINE);
  }
}

static void seek_at_random(CaromTimeline *timeline, uint32_t length, int times) {
  CaromRandom random = carom_random_seeded(6);
  for (int i = 0; i < times; i++) {
    if (i == times / 2)
      record(timeline);
    uint32_t step = carom_random_below(&random, length);
    seek(timeline, step, 0);
    stride(timeline, CAROM_STRIDE_STEP, false);
    for (uint32_t panel = 0; panel < timeline->scene->n_panels; panel++) {
      const CaromSearch *own = carom_maze_timeline_get_search(timeline, panel);
      g_autoptr(CaromSearch) plain =
          carom_search_new(own->maze, own->solver, own->order, CAROM_SEARCH_BUDGET);
      carom_search_run(plain, (uint32_t)timeline->playhead.at);
      assert_same_state(own, plain);
    }
    g_assert_cmpfloat(timeline->playhead.at, ==, MAX(step, 1) - 1);
  }
}

static void test_long_seeks(void) {
  g_autoptr(CaromTimeline) trap = open_timeline(make_closed_room(5), "dfs-erase", "dfs");
  seek_at_random(trap, 2 * 153745, 20);
  g_assert_cmpfloat(trap->length, ==, 2 * 153745);
  g_autoptr(CaromTimeline) waves = open_timeline(make_closed_room(110), "astar", "bfs");
  g_assert_false(waves->length_known);
  seek(waves, INFINITY, 0);
  g_assert_true(waves->length_known);
  g_assert_cmpfloat(waves->length, ==, 110 * 110);
  seek_at_random(waves, 110 * 110, 6);
}

/* The stack's frames make the snapshots outgrow their budget. */
static void test_snapshots_thin_out(void) {
  g_autoptr(CaromTimeline) timeline = open_timeline(make_closed_room(900), "dfs", "dfs");
  record(timeline);
  for (uint32_t step = 1600000; step > 300000; step -= 300000) {
    seek(timeline, step, 0);
    uint32_t entered = MIN(step, 900 * 900);
    g_assert_cmpuint(shown(timeline)->counts.size, ==, entered - (step - entered));
  }
}

static void test_turning_points(void) {
  g_autoptr(CaromTimeline) timeline = open_timeline(parse_maze(POST_MAZE), "dfs", NULL);
  g_assert_true(timeline->length_known);
  g_autofree char *forward = list_stops(timeline, CAROM_STRIDE_MARK, true);
  g_assert_cmpstr(forward, ==, "18 23 24 30 41 ");
  g_autofree char *clock = timeline->klass->dup_clock_text(timeline);
  g_assert_cmpstr(clock, ==, "Step 41");
  g_autofree char *backward = list_stops(timeline, CAROM_STRIDE_MARK, false);
  g_assert_cmpstr(backward, ==, "30 24 23 18 ");

  g_autoptr(GArray) marks = g_array_new(false, false, sizeof(CaromMark));
  timeline->klass->list_marks(timeline, 2, marks);
  g_assert_cmpuint(marks->len, ==, 2);
  g_assert_cmpfloat(g_array_index(marks, CaromMark, 0).at, ==, 18);
  g_assert_cmpint(g_array_index(marks, CaromMark, 1).kind, ==, CAROM_MARK_GOAL);
}

static void test_over_and_out(void) {
  g_autoptr(CaromTimeline) timeline = open_timeline(parse_maze(POST_MAZE), "dfs", NULL);
  static const struct {
    double from;
    CaromStride stride;
    bool forward;
    double to;
  } cases[] = {
      {12, CAROM_STRIDE_OVER, true, 22}, {22, CAROM_STRIDE_OVER, true, 24},
      {12, CAROM_STRIDE_OUT, true, 25},  {7, CAROM_STRIDE_OUT, true, 41},
      {29, CAROM_STRIDE_OVER, false, 7}, {24, CAROM_STRIDE_OUT, false, 11},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    seek(timeline, cases[i].from, 0);
    g_assert_true(stride(timeline, cases[i].stride, cases[i].forward));
    g_assert_cmpfloat(timeline->playhead.at, ==, cases[i].to);
  }

  carom_maze_timeline_set_focus(timeline, 0, true);
  seek(timeline, 7, 0);
  static const CaromLine lines[] = {CAROM_LINE_LOOP, CAROM_LINE_CALL, CAROM_LINE_RESUME};
  for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
    stride(timeline, CAROM_STRIDE_OVER, true);
    g_assert_cmpint(shown(timeline)->line, ==, lines[i]);
    assert_cell(carom_search_get_item(shown(timeline), 0).cell, 4, 4);
  }
  g_assert_cmpuint(shown(timeline)->counts.steps, ==, 29);
  stride(timeline, CAROM_STRIDE_OUT, true);
  g_assert_cmpint(shown(timeline)->line, ==, CAROM_LINE_SUCCEED);
  assert_cell(carom_search_get_item(shown(timeline), 0).cell, 4, 3);
}

static void test_race(void) {
  g_autoptr(CaromTimeline) timeline = open_timeline(parse_maze("S.G/.../..."), "astar", "dfs");
  g_assert_cmpfloat(timeline->length, ==, 7);
  g_assert_cmpint(carom_maze_timeline_get_optimum(timeline).moves, ==, 2);
  g_autofree char *stops = list_stops(timeline, CAROM_STRIDE_MARK, true);
  g_assert_cmpstr(stops, ==, "3 7 ");

  const CaromSearch *second = carom_maze_timeline_get_search(timeline, 1);
  carom_maze_timeline_set_focus(timeline, 1, true);
  seek(timeline, 2, 3);
  g_assert_cmpint(second->line, ==, CAROM_LINE_CALL);
  g_assert_cmpuint(shown(timeline)->counts.steps, ==, 1);
  seek(timeline, 2, 1000);
  g_assert_cmpint(carom_playhead_compare(timeline->playhead, (CaromPlayhead){2, 0}), ==, 0);
  g_assert_cmpuint(shown(timeline)->counts.steps, ==, 2);
  seek(timeline, 3, 2);
  carom_maze_timeline_set_focus(timeline, 0, true);
  g_assert_cmpuint(second->lines, ==, 0);
  while (stride(timeline, CAROM_STRIDE_LINE, true))
    ;
  g_assert_cmpint(second->status, ==, CAROM_SEARCH_FOUND);
  seek(timeline, INFINITY, 0);
  g_assert_cmpfloat(timeline->playhead.at, ==, 7);

  g_autoptr(CaromTimeline) twins = open_timeline(parse_maze("SG"), "dfs", "dfs");
  g_autofree char *title = twins->klass->dup_panel_title(twins, 1);
  g_assert_cmpstr(title, ==, "Depth-first ↓ ↑ → ←");
}

static double find_cell(CaromTimeline *timeline, int32_t row, int32_t column) {
  CaromPlayhead stop = {-1, 0};
  while (carom_maze_timeline_find_cell(timeline, 0, (CaromCell){row, column}, 1, &stop) ==
         CAROM_STOP_PENDING)
    ;
  return stop.at;
}

static void test_run_to_cell(void) {
  g_autoptr(CaromTimeline) timeline = open_timeline(parse_maze(POST_MAZE), "dfs", NULL);
  g_assert_cmpfloat(find_cell(timeline, 5, 1), ==, 23);
  seek(timeline, 30, 0);
  g_assert_cmpfloat(find_cell(timeline, 7, 7), ==, 41);
  g_assert_cmpfloat(find_cell(timeline, 5, 1), ==, 23);
  g_assert_cmpfloat(find_cell(timeline, 8, 8), ==, -1);
  g_assert_cmpfloat(find_cell(timeline, 0, 0), ==, -1);
}

static void test_paths(void) {
  g_autoptr(CaromTimeline) timeline =
      open_timeline(parse_maze("S..../...../...../...../....G"), "dfs-all", NULL);
  record(timeline);
  const GArray *paths = carom_maze_timeline_get_paths(timeline, 0);
  g_assert_cmpuint(paths->len, ==, CAROM_MAX_LISTED_PATHS);
  for (guint i = 0; i < paths->len; i += 111) {
    CaromFoundPath path = g_array_index(paths, CaromFoundPath, i);
    seek(timeline, path.step, 0);
    g_assert_cmpuint(shown(timeline)->counts.paths, ==, i + 1);
    g_assert_cmpuint(carom_search_count_items(shown(timeline)), ==, path.moves + 1);
  }
  seek(timeline, INFINITY, 0);
  g_assert_cmpuint(shown(timeline)->counts.paths, ==, 8512);
  g_assert_true(carom_maze_timeline_get_tree(timeline, 0)->cut);
}

static void test_start_has_one_number_in_a_race(void) {
  g_autoptr(CaromMaze) maze = parse_maze("S.G");
  for (const CaromSolver *const *rival = carom_solvers; *rival; rival++) {
    g_autoptr(CaromScene) scene = carom_scene_new_maze(maze);
    scene->n_panels = 2;
    scene->panels[1].maze.solver = *rival;
    g_autoptr(CaromTimeline) timeline = carom_maze_timeline_new(scene);
    carom_timeline_seek_fully(timeline, (CaromPlayhead){1, 0}, NULL, NULL);
    for (uint32_t panel = 0; panel < 2; panel++) {
      const CaromSearch *search = carom_maze_timeline_get_search(timeline, panel);
      g_assert_cmpuint(
          carom_search_show_depth(search, carom_search_get_cell_counts(search, maze->start).depth),
          ==, (*rival)->backtracks);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/maze-timeline/back-and-forward", test_back_and_forward);
  g_test_add_func("/maze-timeline/long-seeks", test_long_seeks);
  g_test_add_func("/maze-timeline/snapshots-thin-out", test_snapshots_thin_out);
  g_test_add_func("/maze-timeline/turning-points", test_turning_points);
  g_test_add_func("/maze-timeline/over-and-out", test_over_and_out);
  g_test_add_func("/maze-timeline/race", test_race);
  g_test_add_func("/maze-timeline/run-to-cell", test_run_to_cell);
  g_test_add_func("/maze-timeline/paths", test_paths);
  g_test_add_func("/maze-timeline/start-has-one-number", test_start_has_one_number_in_a_race);
  return g_test_run();
}
