/* In the collision lesson the balls meet at t = 0.5 s; the maze lesson's search takes 41 steps. */
#include "document/player.h"
#include "fixtures.h"
#include "scene/maze/maze-edits.h"

#define MAX_FRAMES 100000

typedef struct {
  CaromDocument *document;
  CaromPlayer *player;
} Fixture;

static void set_up(Fixture *fixture, const void *lesson) {
  fixture->document = new_lesson_document(lesson);
  fixture->player = carom_player_new(fixture->document);
}

static void tear_down(Fixture *fixture, const void *lesson G_GNUC_UNUSED) {
  g_object_unref(fixture->player);
  g_object_unref(fixture->document);
}

static CaromPlayhead settle(Fixture *fixture) {
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  return carom_player_get_timeline(fixture->player)->playhead;
}

static CaromPlayhead play_out(Fixture *fixture) {
  settle(fixture);
  for (int frame = 0; carom_player_is_playing(fixture->player); frame++) {
    g_assert_cmpint(frame, <, MAX_FRAMES);
    carom_player_advance(fixture->player, 1.0 / 60);
  }
  return settle(fixture);
}

static void assert_at_collision(CaromPlayhead playhead, bool before) {
  g_assert_cmpfloat_with_epsilon(playhead.at, 0.5, 1e-12);
  g_assert_cmpint(playhead.stage > 0, ==, before);
}

static void test_plays_to_the_end_and_again(Fixture *fixture, const void *lesson G_GNUC_UNUSED) {
  CaromView view = *carom_document_get_view(fixture->document);
  view.collision.length = 2;
  view.speed = 2;
  carom_document_set_view(fixture->document, &view);
  carom_player_play(fixture->player);
  settle(fixture);
  carom_player_advance(fixture->player, 0.125);
  g_assert_cmpfloat(settle(fixture).at, ==, 0.25);
  g_assert_cmpfloat(play_out(fixture).at, ==, 2);
  carom_player_play(fixture->player);
  g_assert_cmpfloat(settle(fixture).at, ==, 0);
  g_assert_true(carom_player_is_playing(fixture->player));
}

static void test_a_collision_has_two_stops(Fixture *fixture, const void *lesson G_GNUC_UNUSED) {
  carom_player_glide(fixture->player, CAROM_STRIDE_BEAT);
  g_assert_cmpfloat(settle(fixture).at, ==, 0);
  assert_at_collision(play_out(fixture), true);
  carom_player_step(fixture->player, CAROM_STRIDE_MARK, true);
  assert_at_collision(settle(fixture), false);

  carom_player_seek(fixture->player, CAROM_PLAYHEAD_START);
  carom_player_glide(fixture->player, CAROM_STRIDE_BEAT);
  settle(fixture);
  carom_player_glide(fixture->player, CAROM_STRIDE_BEAT);
  assert_at_collision(settle(fixture), true);
}

static void test_pauses_at_marks(Fixture *fixture, const void *lesson G_GNUC_UNUSED) {
  CaromView view = *carom_document_get_view(fixture->document);
  view.pause_at_marks = true;
  carom_document_set_view(fixture->document, &view);
  carom_player_play(fixture->player);
  assert_at_collision(play_out(fixture), false);
}

static void test_the_barrier_holds(Fixture *fixture, const void *lesson G_GNUC_UNUSED) {
  carom_player_seek(fixture->player, (CaromPlayhead){0.4, 0});
  carom_player_set_barrier(fixture->player, &(CaromPlayhead){0.25, 0});
  g_assert_cmpfloat(settle(fixture).at, ==, 0.25);
  carom_player_seek(fixture->player, CAROM_PLAYHEAD_START);
  carom_player_play(fixture->player);
  g_assert_cmpfloat(play_out(fixture).at, ==, 0.25);
  carom_player_step(fixture->player, CAROM_STRIDE_MARK, true);
  g_assert_cmpfloat(settle(fixture).at, ==, 0.25);
}

static void test_only_a_new_start_rewinds(Fixture *fixture, const void *lesson G_GNUC_UNUSED) {
  carom_player_seek(fixture->player, (CaromPlayhead){0.75, 0});
  edit_restitution(fixture->document, 0.5, NULL);
  g_assert_cmpfloat(settle(fixture).at, ==, 0.75);
  g_assert_cmpfloat(carom_player_get_timeline(fixture->player)->scene->collision.restitution, ==,
                    0.5);

  carom_player_play(fixture->player);
  g_autoptr(CaromScene) moved = carom_scene_copy(carom_document_get_scene(fixture->document));
  carom_scene_edit_balls(moved, 2)->items[0].velocity.x = 1;
  carom_document_edit(fixture->document, moved);
  g_assert_cmpfloat(settle(fixture).at, ==, 0);
  g_assert_false(carom_player_is_playing(fixture->player));
}

static void count(unsigned *counter) {
  ++*counter;
}

static void test_a_search_plays_by_cell_and_by_line(Fixture *fixture,
                                                    const void *lesson G_GNUC_UNUSED) {
  carom_player_play(fixture->player);
  g_assert_cmpfloat(play_out(fixture).at, ==, 41);
  unsigned n_ran_out = 0;
  g_signal_connect_swapped(fixture->player, "ran-out", G_CALLBACK(count), &n_ran_out);
  carom_player_step(fixture->player, CAROM_STRIDE_STEP, true);
  settle(fixture);
  g_assert_cmpuint(n_ran_out, ==, 1);

  CaromView view = *carom_document_get_view(fixture->document);
  view.maze.by_line = true;
  carom_document_set_view(fixture->document, &view);
  carom_player_play(fixture->player);
  g_assert_cmpfloat(play_out(fixture).at, >=, 41);
}

static void test_a_stroke_is_searched_once_it_ends(Fixture *fixture,
                                                   const void *lesson G_GNUC_UNUSED) {
  g_autoptr(CaromScene) large =
      carom_scene_resize_maze(carom_document_get_scene(fixture->document), 200, 200, NULL);
  carom_document_preview(fixture->document, large);
  settle(fixture);
  g_assert_false(carom_player_get_timeline(fixture->player)->length_known);
  carom_document_commit_preview(fixture->document);
  settle(fixture);
  g_assert_true(carom_player_get_timeline(fixture->player)->length_known);
}

/* A bullet crosses the table in a hundredth of a second, which play stretches to one. */
static void test_real_speed(Fixture *fixture, const void *lesson G_GNUC_UNUSED) {
  g_autoptr(CaromScene) scene = carom_scene_copy(carom_document_get_scene(fixture->document));
  carom_scene_edit_balls(scene, 2)->items[0].velocity = carom_vec2(400, 0);
  g_autoptr(CaromSceneFile) file = carom_scene_file_new(scene, NULL, NULL);
  carom_document_replace(fixture->document, file, NULL, false);
  g_assert_cmpfloat(carom_player_get_real_speed(fixture->player), ==, 0.01);

  /* Frames that take a second each move it on by only a quarter of one. */
  carom_player_play(fixture->player);
  settle(fixture);
  carom_player_advance(fixture->player, 1);
  g_assert_cmpfloat(carom_player_get_real_speed(fixture->player), <=, 0.0025 + 1e-12);
  carom_player_pause(fixture->player);
  g_assert_cmpfloat(carom_player_get_real_speed(fixture->player), ==, 0.01);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  const char *balls = CAROM_FIRST_COLLISION_LESSON, *maze = CAROM_FIRST_MAZE_LESSON;
  g_test_add("/player/end", Fixture, balls, set_up, test_plays_to_the_end_and_again, tear_down);
  g_test_add("/player/stops", Fixture, balls, set_up, test_a_collision_has_two_stops, tear_down);
  g_test_add("/player/pause-at-marks", Fixture, balls, set_up, test_pauses_at_marks, tear_down);
  g_test_add("/player/real-speed", Fixture, balls, set_up, test_real_speed, tear_down);
  g_test_add("/player/barrier", Fixture, balls, set_up, test_the_barrier_holds, tear_down);
  g_test_add("/player/edits", Fixture, balls, set_up, test_only_a_new_start_rewinds, tear_down);
  g_test_add("/player/search", Fixture, maze, set_up, test_a_search_plays_by_cell_and_by_line,
             tear_down);
  g_test_add("/player/stroke", Fixture, maze, set_up, test_a_stroke_is_searched_once_it_ends,
             tear_down);
  return g_test_run();
}
