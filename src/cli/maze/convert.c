/* The two commands that write a maze: convert and generate maze. */
#include "base/language.h"
#include "cli/maze/commands.h"
#include "maze/generator.h"
#include "maze/import/maze-text.h"

#include <string.h>

typedef struct {
  const char *id, *suffix;
  CaromMazeTextStyle style;
  CaromListingLanguage language; /* pseudocode if it is no programming language */
} Form;

static const Form forms[] = {
    {"carom", ".carom"},
    {"text", ".txt", CAROM_MAZE_TEXT_CHARACTERS},
    {"c", ".c", CAROM_MAZE_TEXT_C, CAROM_LISTING_C},
    {"java", ".java", CAROM_MAZE_TEXT_JAVA, CAROM_LISTING_JAVA},
    {"python", ".py", CAROM_MAZE_TEXT_PYTHON, CAROM_LISTING_PYTHON},
};

static const Form *const scene_form = &forms[0];

typedef struct {
  char *path, *typed_form;
  const Form *form;
  gboolean program;
} Target;

static void clear_target(Target *target) {
  g_free(target->path);
  g_free(target->typed_form);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, clear_target)

#define TARGET_OPTIONS(target)                                                                     \
  {"output",                                                                                       \
   'o',                                                                                            \
   0,                                                                                              \
   G_OPTION_ARG_FILENAME,                                                                          \
   &(target).path,                                                                                 \
   N_("The file to write; without it, standard output"),                                           \
   N_("FILE")},                                                                                    \
      {"to",                                                                                       \
       0,                                                                                          \
       0,                                                                                          \
       G_OPTION_ARG_FILENAME,                                                                      \
       &(target).typed_form,                                                                       \
       N_("What to write, if the file’s name does not say"),                                       \
       "carom|text|c|java|python"},                                                                \
  {                                                                                                \
    "program", 0, 0, G_OPTION_ARG_NONE, &(target).program,                                         \
        N_("Write a whole program that searches the maze, not only its array"), NULL               \
  }

static const char *get_form_id(unsigned index) {
  return index < G_N_ELEMENTS(forms) ? forms[index].id : NULL;
}

static bool choose_form(CaromCall *call, Target *target) {
  if (!target->path)
    target->path = g_strdup("-");
  g_autofree char *name = g_ascii_strdown(target->path, -1);
  unsigned index = 0;
  for (unsigned i = 0; i < G_N_ELEMENTS(forms); i++)
    if (g_str_has_suffix(name, forms[i].suffix))
      index = i;
  bool known = carom_call_read_id(call, "--to", target->typed_form, get_form_id, &index);
  target->form = &forms[index];
  if (!known || !target->program || target->form->language != CAROM_LISTING_PSEUDOCODE)
    return known;
  carom_call_refuse_usage(call, _("--program needs --to c, java or python."));
  return false;
}

static CaromExit write_target(CaromCall *call, const CaromSceneFile *file, const Target *target) {
  if (target->form == scene_form)
    return carom_call_save_scene(call, file, target->path);
  const CaromScene *scene = file->scene;
  g_autofree char *text =
      target->program ? carom_listing_dup_program(scene->panels[0].solver, target->form->language,
                                                  carom_scene_get_order(scene, 0), scene->maze)
                      : carom_maze_dup_text(scene->maze, target->form->style);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return carom_call_write(call, target->path, bytes);
}

CaromExit carom_command_convert(CaromCall *call) {
  g_auto(Target) target = {0};
  g_auto(CaromMazeOptions) options = {0};
  const GOptionEntry entries[] = {TARGET_OPTIONS(target), {NULL}};
  if (!carom_call_parse_with_maze(call, entries, &options) || !choose_form(call, &target))
    return CAROM_EXIT_USAGE;
  const char *name = call->arguments[0];
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromSceneFile) file = target.form == scene_form
                                       ? carom_call_load_any(name, &options, &error)
                                       : carom_call_load_maze(name, &options, &error);
  return file ? write_target(call, file, &target) : carom_call_refuse_file(name, error);
}

static const char *get_generator_id(unsigned index) {
  return carom_generators[index] ? carom_generators[index]->id : NULL;
}

static bool read_generator(CaromCall *call, const char *id, CaromMazeRecipe *recipe) {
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
  g_auto(Target) target = {0};
  g_autofree char *generator = NULL, *rows = NULL, *columns = NULL, *loops = NULL, *seed = NULL;
  const GOptionEntry entries[] = {
      {"generator", 0, 0, G_OPTION_ARG_FILENAME, &generator, N_("How to make it (backtracker)"),
       "backtracker|prim|random"},
      {"rows", 0, 0, G_OPTION_ARG_FILENAME, &rows, N_("The number of rows (21)"), "N"},
      {"columns", 0, 0, G_OPTION_ARG_FILENAME, &columns,
       N_("The number of columns (as many as rows)"), "N"},
      {"loops", 0, 0, G_OPTION_ARG_FILENAME, &loops,
       N_("The share of inner walls to open, from 0 to 1 (0)"), N_("SHARE")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("The same seed gives the same maze (1)"),
       "N"},
      TARGET_OPTIONS(target),
      {NULL},
  };
  CaromMazeRecipe recipe = {0};
  double n_rows = 21, n_columns = 0, number = 1;
  if (!carom_call_parse(call, entries) || !choose_form(call, &target) ||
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
  return write_target(call, file, &target);
}
