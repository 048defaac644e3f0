/* The maze lab's scene: its keys, its rows, and the rules that they obey. */
#include "base/error.h"
#include "base/language.h"
#include "maze/check/task.h"
#include "maze/maze-text.h"
#include "maze/solvers/solver.h"
#include "scene/key-reader.h"
#include "scene/scene-class.h"
#include "scene/scene.h"

#include <string.h>

/* Keys. docs/file-format.md and the schema list the same ones. */

#define OWNER CaromMazeSettings
static const CaromFileKey panel_keys[] = {
    {KEY("solver", SOLVER, solver), KEY_ALWAYS},
    {KEY("order", ORDER, order), KEY_OWN(own_order)},
    {NULL},
};
#undef OWNER

#define OWNER CaromScene
static const CaromFileKey scene_keys[] = {
    CAROM_COMMON_SCENE_KEYS,
    {KEY("order", ORDER, maze.order), KEY_ALWAYS},
    {KEY("task", TASK, maze.task)},
    {KEY("question_fits_any_maze", BOOL, maze.question_fits_any_maze)},
    {CAROM_PANELS_KEY(panel_keys)},
    {KEY_APART("rows"), KEY_REQUIRED},
    {NULL},
};
#undef OWNER

/* The scene */

static CaromScene *new_default(void) {
  CaromScene *scene = g_atomic_rc_box_new(CaromScene);
  *scene = (CaromScene){.kind = CAROM_SCENE_MAZE, .n_panels = 1, .maze.order = CAROM_ORDER_DEFAULT};
  for (size_t i = 0; i < CAROM_MAX_PANELS; i++)
    scene->panels[i].maze =
        (CaromMazeSettings){.solver = &carom_solver_dfs, .order = CAROM_ORDER_DEFAULT};
  return scene;
}

CaromScene *carom_scene_new_maze(const CaromMaze *maze) {
  CaromScene *scene = new_default();
  carom_scene_set_maze(scene, maze);
  return scene;
}

CaromScene *carom_scene_new_search(const CaromMaze *maze, const CaromSolver *solver,
                                   CaromOrder order) {
  CaromScene *scene = carom_scene_new_maze(maze);
  scene->panels[0].maze.solver = solver;
  scene->maze.order = order;
  return scene;
}

static void ref_maze(const CaromScene *scene) {
  carom_maze_ref(scene->maze.grid);
}

static void unref_maze(CaromScene *scene) {
  if (scene->maze.grid)
    carom_maze_unref((CaromMaze *)scene->maze.grid);
}

void carom_scene_set_maze(CaromScene *copy, const CaromMaze *maze) {
  carom_maze_ref(maze);
  unref_maze(copy);
  copy->maze.grid = maze;
}

CaromOrder carom_scene_get_order(const CaromScene *scene, uint32_t panel) {
  g_assert(scene->kind == CAROM_SCENE_MAZE && panel < CAROM_MAX_PANELS);
  const CaromMazeSettings *own = &scene->panels[panel].maze;
  return own->own_order ? own->order : scene->maze.order;
}

CaromAssignment *carom_scene_new_assignment(const CaromScene *scene, uint32_t panel) {
  return carom_assignment_new(scene->maze.grid, scene->panels[panel].maze.solver,
                              carom_scene_get_order(scene, panel), scene->maze.task);
}

static bool mazes_equal(const CaromScene *a, const CaromScene *b) {
  return a->maze.grid == b->maze.grid || carom_maze_equal(a->maze.grid, b->maze.grid);
}

static size_t get_maze_bytes(const CaromScene *scene, const CaromScene *other) {
  const CaromMaze *maze = scene->maze.grid;
  return other && other->maze.grid == maze ? 0 : (size_t)maze->rows * (size_t)maze->columns;
}

static bool check_maze(const CaromScene *scene, GError **error) {
  const CaromMaze *maze = scene->maze.grid;
  if (carom_maze_get_tile(maze, maze->start) == CAROM_TILE_WALL)
    return carom_fail(error, CAROM_ERROR_INVALID, _("The start must be an open cell of the maze."));
  if (!memchr(maze->tiles, CAROM_TILE_GOAL, (size_t)maze->rows * (size_t)maze->columns))
    return carom_fail(error, CAROM_ERROR_INVALID, _("The maze needs at least one goal, “G”."));
  return true;
}

/* The file */

static bool read_row(const char *text, int32_t row, CaromMaze *maze, bool *has_start,
                     GError **error) {
  static const char symbols[] = {
      CAROM_SYMBOL_OPEN,           ' ', CAROM_SYMBOL_WALL, CAROM_SYMBOL_START, CAROM_SYMBOL_GOAL,
      CAROM_SYMBOL_START_AND_GOAL, '\0'};
  CaromPlace place = {.item = N_("Item %u of “rows”: %s"), .number = (unsigned)row + 1};
  if (!text)
    return carom_place_fail(&place, error, "%s", _("Text in double quotes is expected."));
  if (g_utf8_strlen(text, -1) != maze->columns)
    return carom_place_fail(&place, error,
                            _("This row’s length is %ld, but the first row’s is %d."),
                            g_utf8_strlen(text, -1), maze->columns);
  for (CaromCell cell = {row, 0}; cell.column < maze->columns; cell.column++, text++) {
    char symbol = g_ascii_toupper(*text);
    if (!strchr(symbols, symbol))
      return carom_place_fail(
          &place, error,
          _("“%.*s” is not a cell. Write “#” for a wall, “.” for an open cell, “S” for the start "
            "and “G” for a goal."),
          (int)(g_utf8_next_char(text) - text), text);
    bool both = symbol == CAROM_SYMBOL_START_AND_GOAL;
    if (both || symbol == CAROM_SYMBOL_START) {
      if (*has_start)
        return carom_place_fail(&place, error, "%s", _("A maze can have only one start."));
      *has_start = true;
      maze->start = cell;
    }
    maze->tiles[carom_maze_index(maze, cell)] = both || symbol == CAROM_SYMBOL_GOAL
                                                    ? CAROM_TILE_GOAL
                                                : symbol == CAROM_SYMBOL_WALL ? CAROM_TILE_WALL
                                                                              : CAROM_TILE_OPEN;
  }
  return true;
}

static bool read_rows(CaromKeyReader *reader G_GNUC_UNUSED, json_t *root, CaromScene *scene,
                      GError **error) {
  json_t *list = carom_json_find(root, "rows");
  const char *first = json_string_value(json_array_get(list, 0));
  if (!first || !*first)
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("“rows” must be a list of the maze’s rows, such as [\"S.#\", \"#.G\"]."));
  size_t rows = json_array_size(list), columns = (size_t)g_utf8_strlen(first, -1);
  if (MAX(rows, columns) > CAROM_MAZE_MAX_SIDE)
    return carom_fail(error, CAROM_ERROR_LIMIT, _("“rows” may hold at most %d × %d cells."),
                      CAROM_MAZE_MAX_SIDE, CAROM_MAZE_MAX_SIDE);
  g_autoptr(CaromMaze) maze = carom_maze_new((int32_t)rows, (int32_t)columns);
  bool has_start = false;
  for (size_t row = 0; row < rows; row++)
    if (!read_row(json_string_value(json_array_get(list, row)), (int32_t)row, maze, &has_start,
                  error))
      return false;
  if (!has_start)
    return carom_fail(error, CAROM_ERROR_INVALID, _("The maze needs a start, “S”."));
  carom_scene_set_maze(scene, maze);
  return true;
}

static void write_rows(CaromJsonWriter *json, const CaromScene *scene) {
  const CaromMaze *maze = scene->maze.grid;
  g_autoptr(GString) text = g_string_new(NULL);
  carom_json_begin_array(json, "rows", CAROM_JSON_LINES);
  for (int32_t row = 0; row < maze->rows; row++) {
    carom_maze_append_row(maze, row, g_string_truncate(text, 0));
    carom_json_string(json, NULL, text->str);
  }
  carom_json_end(json);
}

const CaromSceneClass carom_maze_scene_class = {
    .id = "maze",
    .keys = scene_keys,
    .new_default = new_default,
    .ref_body = ref_maze,
    .unref_body = unref_maze,
    .body_equal = mazes_equal,
    .same_start = mazes_equal,
    .get_body_bytes = get_maze_bytes,
    .check_body = check_maze,
    .read_body = read_rows,
    .write_body = write_rows,
};
