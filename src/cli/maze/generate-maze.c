/* carom-cli generate maze */
#include "base/language.h"
#include "cli/maze/commands.h"
#include "cli/maze/maze-target.h"
#include "maze/generator.h"

#define N_OWN_OPTIONS 5

static const char *get_generator_id(unsigned index) {
  return carom_generators[index] ? carom_generators[index]->id : NULL;
}

static bool read_generator(CaromCall *call, const char *id, CaromGeneratorOptions *recipe) {
  unsigned index = 0;
  bool known = carom_call_read_id(call, "--generator", id, get_generator_id, &index);
  recipe->generator = carom_generators[index];
  return known;
}

static bool read_count(CaromCall *call, const char *option, const char *typed, double min,
                       double max, double *value) {
  return carom_call_read_quantity(call, option, typed, CAROM_QUANTITY_COUNT, min, max, value);
}

CaromExit carom_command_generate_maze(CaromCall *call) {
  g_auto(CaromMazeTarget) target = {0};
  g_autofree char *generator = NULL, *rows = NULL, *columns = NULL, *loops = NULL, *seed = NULL;
  GOptionEntry entries[N_OWN_OPTIONS + CAROM_N_TARGET_OPTIONS + 1] = {
      {"generator", 0, 0, G_OPTION_ARG_FILENAME, &generator, N_("How to make it (backtracker)"),
       "backtracker|prim|random"},
      {"rows", 0, 0, G_OPTION_ARG_FILENAME, &rows, N_("The number of rows (21)"), "N"},
      {"columns", 0, 0, G_OPTION_ARG_FILENAME, &columns,
       N_("The number of columns (as many as rows)"), "N"},
      {"loops", 0, 0, G_OPTION_ARG_FILENAME, &loops,
       N_("The share of inner walls to open, from 0 to 1 (0)"), N_("SHARE")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("The same seed gives the same maze (1)"),
       "N"},
  };
  carom_maze_target_list_options(&target, entries + N_OWN_OPTIONS);
  CaromGeneratorOptions recipe = {0};
  double n_rows = 21, n_columns = 0, number = 1;
  if (!carom_call_parse(call, entries) || !carom_maze_target_choose_form(call, &target) ||
      !read_generator(call, generator, &recipe) ||
      !read_count(call, "--rows", rows, CAROM_GENERATOR_MIN_SIDE, CAROM_MAZE_MAX_SIDE, &n_rows) ||
      !read_count(call, "--columns", columns, CAROM_GENERATOR_MIN_SIDE, CAROM_MAZE_MAX_SIDE,
                  &n_columns) ||
      !read_count(call, "--seed", seed, 0, 1e15, &number) ||
      !carom_call_read_quantity(call, "--loops", loops, CAROM_QUANTITY_NUMBER, 0, 1, &recipe.loops))
    return CAROM_EXIT_USAGE;
  recipe.rows = (int32_t)n_rows;
  recipe.columns = (int32_t)(columns ? n_columns : n_rows);
  recipe.seed = (uint64_t)number;
  g_autoptr(CaromMaze) maze = carom_maze_generate(&recipe);
  g_autoptr(CaromScene) scene = carom_scene_new_maze(maze);
  g_autoptr(CaromSceneFile) file = carom_scene_file_new(scene, NULL, NULL);
  return carom_maze_target_write(call, file, &target);
}
