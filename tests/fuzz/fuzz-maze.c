/* A maze is refused with a readable message, or is valid and survives being copied as text. */
#include "maze/import/import.h"
#include "maze/maze-text.h"
#include "scene/scene.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A short list of obstacles can describe a maze that is too large to copy at every run. */
#define MAX_COPIED_CELLS 2000

static void read_maze(GBytes *bytes, const CaromImportOptions *options, CaromMazeTextStyle style) {
  g_auto(CaromImport) import = {0}, again = {0};
  g_autoptr(GError) error = NULL;
  if (!carom_import_read(bytes, options, &import, &error)) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return;
  }
  g_autoptr(CaromScene) scene = carom_scene_new_maze(import.maze);
  g_assert_true(carom_scene_validate(scene, NULL));
  if (import.maze->rows * import.maze->columns > MAX_COPIED_CELLS)
    return;
  g_autofree char *text = carom_maze_dup_text(import.maze, style);
  g_autoptr(GBytes) copy = g_bytes_new_static(text, strlen(text));
  g_assert_true(carom_import_read(copy, NULL, &again, NULL));
  g_assert_true(carom_maze_equal(import.maze, again.maze));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  read_maze(bytes, NULL, CAROM_MAZE_TEXT_CHARACTERS);
  g_auto(CaromImport) guess = {0};
  g_autoptr(GString) doubts = g_string_new(NULL);
  if (!carom_import_guess(bytes, (CaromImportOptions){0}, &guess, doubts, NULL))
    g_assert_cmpint(guess.question, ==, CAROM_ASK_NOTHING);
  read_maze(bytes, &(CaromImportOptions){.walls = "0#", .array = 1},
            (CaromMazeTextStyle)(CAROM_MAZE_TEXT_C + size % 3));
  read_maze(bytes, &(CaromImportOptions){.array = 1, .costs = true}, CAROM_MAZE_TEXT_C);
  return 0;
}
