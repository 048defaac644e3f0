/* Loading must grow in step with the file: ten times as much in at most 15 times the CPU time. */
#include "maze/import/import.h"
#include "maze/maze-text.h"
#include "scene/scene-file.h"

#include <time.h>

#define MOST_RATIO 15
#define REPEATS 5

typedef void (*LoadFunc)(GBytes *bytes);

static GBytes *new_ball_file(uint32_t count) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  uint32_t side = (uint32_t)ceil(sqrt(count));
  scene->collision.table.width = scene->collision.table.height = side;
  CaromBalls *balls = carom_scene_edit_balls(scene, count);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = i / side;
    balls->items[i].position = carom_vec2(i % side + 0.5 + sin(i) / 4, row + 0.5 + cos(i) / 4);
    balls->items[i].velocity = carom_vec2(sin(3.0 * i), cos(5.0 * i));
  }
  g_autoptr(CaromSceneFile) file = carom_scene_file_new(scene, NULL, NULL);
  return carom_scene_file_format(file);
}

static GBytes *new_maze_file(int32_t rows, CaromMazeTextStyle style) {
  g_autoptr(CaromMaze) maze = carom_maze_new(rows, CAROM_MAZE_MAX_SIDE);
  for (int32_t i = 2; i < rows * maze->columns; i += 3)
    maze->tiles[i] = CAROM_TILE_WALL;
  maze->tiles[1] = CAROM_TILE_GOAL;
  GString *text = g_string_new(NULL);
  g_autofree char *written = carom_maze_dup_text(maze, style);
  return g_string_free_to_bytes(g_string_append(text, written));
}

static void load_scene(GBytes *bytes) {
  g_autoptr(CaromSceneFile) file = carom_scene_file_parse(bytes, NULL);
  g_assert_nonnull(file);
}

static void load_maze(GBytes *bytes) {
  g_auto(CaromImport) import = {0};
  g_assert_true(carom_import_read(bytes, NULL, &import, NULL));
}

/* The best of several runs, in milliseconds. Frees the bytes. */
static double measure(LoadFunc load, GBytes *bytes) {
  double best = INFINITY;
  for (int i = 0; i < REPEATS; i++) {
    clock_t start = clock();
    load(bytes);
    best = fmin(best, 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
  }
  g_bytes_unref(bytes);
  return best;
}

static bool compare(const char *what, LoadFunc load, GBytes *small, GBytes *large) {
  double less = measure(load, small), more = measure(load, large);
  bool met = more <= MOST_RATIO * less;
  printf("%s: %.0f ms against %.0f ms, %.1f times (at most %d)%s\n", what, more, less, more / less,
         MOST_RATIO, met ? "" : ": MISSED");
  return met;
}

int main(void) {
  bool met = compare("Loading 100,000 balls against 10,000", load_scene, new_ball_file(10000),
                     new_ball_file(100000));
  met &= compare("Reading 2,000 rows of 2,048 characters against 200", load_maze,
                 new_maze_file(200, CAROM_MAZE_TEXT_CHARACTERS),
                 new_maze_file(2000, CAROM_MAZE_TEXT_CHARACTERS));
  met &= compare("Reading the same as a C array", load_maze, new_maze_file(200, CAROM_MAZE_TEXT_C),
                 new_maze_file(2000, CAROM_MAZE_TEXT_C));
  return met ? 0 : 1;
}
