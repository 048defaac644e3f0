/* A variant is a new maze of the same size for the same searches. It has a path if and only if the
 * original has one, and where such a maze can be found its searches also end alike. */
#include "export/problem.h"
#include "maze/generator.h"
#include "maze/search.h"

#define LEAST_SIDE 9 /* smaller mazes have too few different answers */
#define LOOPS 3.0    /* about so many, whatever the size: all paths can still be listed */
#define TRIAL_STEPS 100000
#define FAIR_ENTRIES 40 /* a version may take this many, or twice the original's */
#define CHOOSY_TRIES 60
#define MOST_TRIES 400

typedef struct {
  guint trace; /* a hash of the first panel's steps */
  CaromSearchStatus endings[CAROM_MAX_PANELS];
  bool turns_back, repeats;
  uint32_t entered; /* by the busier panel */
} Trial;

static Trial try_searches(const CaromScene *scene) {
  Trial trial = {0};
  for (uint32_t i = 0; i < MIN(scene->n_panels, CAROM_MAX_PANELS); i++) {
    g_autoptr(CaromSearch) search = carom_search_new(scene->maze.grid, scene->panels[i].maze.solver,
                                                     carom_scene_get_order(scene, i), TRIAL_STEPS);
    while (search->status == CAROM_SEARCH_RUNNING) {
      carom_search_run(search, 1);
      if (i == 0)
        trial.trace =
            trial.trace * 1000003 + (guint)carom_maze_index(scene->maze.grid, search->cell);
    }
    trial.endings[i] = search->status;
    trial.turns_back |= search->counts.backtracks > 0;
    trial.repeats |= search->counts.repeats > 0;
    trial.entered = MAX(trial.entered, search->counts.entered);
  }
  return trial;
}

static bool is_like(const Trial *trial, const Trial *model) {
  return memcmp(trial->endings, model->endings, sizeof trial->endings) == 0 &&
         trial->turns_back >= model->turns_back && trial->repeats == model->repeats &&
         trial->entered <= MAX(2 * model->entered, FAIR_ENTRIES);
}

static void wall_in_goal(CaromMaze *maze) {
  const uint8_t *tile = memchr(maze->tiles, CAROM_TILE_GOAL, (size_t)maze->rows * maze->columns);
  const int32_t index = (int32_t)(tile - maze->tiles);
  const CaromCell goal = {index / maze->columns, index % maze->columns};
  for (CaromDirection direction = 0; direction < CAROM_N_DIRECTIONS; direction++) {
    const CaromCell cell = carom_cell_neighbour(goal, direction);
    if (carom_maze_contains(maze, cell))
      maze->tiles[carom_maze_index(maze, cell)] = CAROM_TILE_WALL;
  }
}

static int32_t get_odd_side(int32_t side) {
  return MAX(LEAST_SIDE, (side - 1) | 1);
}

static CaromScene *new_variant(const CaromScene *original, bool has_path, CaromRandom *random) {
  CaromGeneratorOptions recipe = {.generator = carom_generators[carom_random_below(random, 2)],
                                  .rows = get_odd_side(original->maze.grid->rows),
                                  .columns = get_odd_side(original->maze.grid->columns)};
  recipe.seed = carom_random_next(random);
  recipe.loops = 4 * LOOPS / (recipe.rows * recipe.columns);
  g_autoptr(CaromMaze) maze = carom_maze_generate(&recipe);
  if (!has_path)
    wall_in_goal(maze);
  CaromScene *scene = carom_scene_copy(original);
  carom_scene_set_maze(scene, maze);
  /* Its words are about the old maze. */
  for (CaromTextRole role = 0; role < CAROM_N_TEXTS; role++)
    carom_scene_set_text(scene, role, NULL);
  return scene;
}

bool carom_vary_maze(const CaromSceneFile *original, unsigned count, CaromRandom *random,
                     GPtrArray *variants, const CaromProgress *progress, GError **error) {
  const Trial model = try_searches(original->scene);
  const bool has_path = carom_maze_measure_shortest(original->scene->maze.grid) >= 0;
  g_autoptr(GHashTable) traces = g_hash_table_new(NULL, NULL);
  for (unsigned made = 0, tries = 0; made < count; tries++) {
    if (!carom_progress_update(progress, 0, error))
      return false;
    g_autoptr(CaromScene) scene = new_variant(original->scene, has_path, random);
    const Trial trial = try_searches(scene);
    /* A search without marks can be caught in the same few cells of every maze. */
    bool seen = g_hash_table_contains(traces, GUINT_TO_POINTER(trial.trace));
    if ((tries < CHOOSY_TRIES && !is_like(&trial, &model)) || (tries < MOST_TRIES && seen))
      continue;
    g_hash_table_add(traces, GUINT_TO_POINTER(trial.trace));
    g_ptr_array_add(variants, carom_scene_file_new(scene, &original->view, NULL));
    made++;
    tries = 0;
  }
  return true;
}
