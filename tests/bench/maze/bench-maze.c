/* The solvers against bare loops, and the timeline's memory and stepping back. */
#include "base/random.h"
#include "maze/generator.h"
#include "timeline/maze/maze-timeline.h"
#include "timeline/timeline.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#define SIDE CAROM_MAZE_MAX_SIDE
#define REPEATS 7
#define STEPS_BACK 20000

static double seconds_since(clock_t began) {
  return (double)(clock() - began) / CLOCKS_PER_SEC;
}

/* True if the target is met. */
static bool report(const char *what, double value, double target, const char *unit) {
  printf("%-58s %7.2f%s (target: at most %g%s)%s\n", what, value, unit, target, unit,
         value > target ? "  MISSED" : "");
  return value <= target;
}

static bool report_memory(const char *what, double target) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return report(what, (double)usage.ru_maxrss * 1024 / 1e6, target, " MB");
}

/* The goal lies in the thick corner that an even side leaves, with wall all round it. */
static CaromMaze *make_large_maze(void) {
  CaromMaze *maze =
      carom_maze_generate(&(CaromGeneratorOptions){carom_generators[0], SIDE, SIDE, 0, 1});
  maze->tiles[carom_maze_index(maze, (CaromCell){SIDE - 3, SIDE - 3})] = CAROM_TILE_OPEN;
  maze->tiles[SIDE * SIDE - 1] = CAROM_TILE_GOAL;
  return maze;
}

/* These keep a byte for each cell and count the entries: nothing else. The maze has a border. */
static const int32_t offsets[] = {SIDE, -SIDE, 1, -1};

static uint32_t bare_bfs(uint8_t *tiles, uint32_t *queue, uint32_t start) {
  uint32_t head = 0, tail = 0;
  tiles[queue[tail++] = start] = CAROM_TILE_WALL;
  while (head < tail) {
    uint32_t here = queue[head++];
    for (int i = 0; i < 4; i++) {
      uint32_t next = here + offsets[i];
      if (tiles[next] == CAROM_TILE_GOAL)
        return head;
      if (tiles[next] == CAROM_TILE_OPEN)
        tiles[queue[tail++] = next] = CAROM_TILE_WALL;
    }
  }
  return head;
}

static uint32_t bare_dfs(uint8_t *tiles, uint32_t *stack, uint32_t start) {
  uint32_t depth = 0, entered = 1;
  tiles[stack[depth++] = start] = CAROM_TILE_WALL;
  while (depth > 0) {
    int i = 0;
    while (i < 4 && tiles[stack[depth - 1] + offsets[i]] == CAROM_TILE_WALL)
      i++;
    if (i == 4) {
      depth--;
      continue;
    }
    uint32_t next = stack[depth - 1] + offsets[i];
    if (tiles[next] == CAROM_TILE_GOAL)
      break;
    tiles[stack[depth++] = next] = CAROM_TILE_WALL;
    entered++;
  }
  return entered;
}

static bool race(const CaromMaze *maze, const CaromSolver *solver,
                 uint32_t (*bare)(uint8_t *, uint32_t *, uint32_t)) {
  double bare_cost = INFINITY, cost = INFINITY;
  for (int i = 0; i < REPEATS; i++) {
    clock_t began = clock();
    g_autofree uint8_t *tiles = g_memdup2(maze->tiles, (size_t)SIDE * SIDE);
    g_autofree uint32_t *cells = g_new(uint32_t, (size_t)SIDE * SIDE);
    uint32_t entered = bare(tiles, cells, (uint32_t)carom_maze_index(maze, maze->start));
    bare_cost = fmin(bare_cost, seconds_since(began));

    began = clock();
    g_autoptr(CaromSearch) search =
        carom_search_new(maze, solver, CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
    carom_search_run(search, UINT32_MAX);
    cost = fmin(cost, seconds_since(began));
    g_assert_cmpuint(search->counts.entered, ==, entered);
  }
  g_autofree char *what = g_strdup_printf("%s, 2048 by 2048: %.0f ms against a bare loop's %.0f ms",
                                          solver->id, cost * 1e3, bare_cost * 1e3);
  return report(what, cost / bare_cost, 3, "×");
}

typedef struct {
  uint32_t cost, cell;
} HeapEntry;

static void push(HeapEntry *heap, uint32_t *count, HeapEntry entry) {
  uint32_t hole = (*count)++;
  for (; hole > 0 && entry.cost < heap[(hole - 1) / 2].cost; hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
}

static HeapEntry pop(HeapEntry *heap, uint32_t *count) {
  const HeapEntry best = heap[0], last = heap[--*count];
  uint32_t hole = 0;
  for (uint32_t child = 1; child < *count; hole = child, child = 2 * child + 1) {
    child += child + 1 < *count && heap[child + 1].cost < heap[child].cost;
    if (last.cost <= heap[child].cost)
      break;
    heap[hole] = heap[child];
  }
  heap[hole] = last;
  return best;
}

/* The least cost of the goal. The maze has a border. */
static uint32_t bare_dijkstra(const CaromMaze *maze) {
  const size_t cells = (size_t)SIDE * SIDE;
  const uint8_t *costs = maze->tiles + cells;
  g_autofree uint32_t *dist = memset(g_new(uint32_t, cells), 0xff, cells * sizeof *dist);
  g_autofree HeapEntry *heap = g_new(HeapEntry, cells);
  uint32_t count = 0, start = (uint32_t)carom_maze_index(maze, maze->start);
  push(heap, &count, (HeapEntry){dist[start] = 0, start});
  while (count > 0) {
    const HeapEntry here = pop(heap, &count);
    if (maze->tiles[here.cell] == CAROM_TILE_GOAL)
      return here.cost;
    for (int i = 0; i < 4 && here.cost == dist[here.cell]; i++) {
      const uint32_t next = here.cell + offsets[i], cost = here.cost + costs[next];
      if (maze->tiles[next] != CAROM_TILE_WALL && cost < dist[next])
        push(heap, &count, (HeapEntry){dist[next] = cost, next});
    }
  }
  return UINT32_MAX;
}

static CaromMaze *make_terrain(void) {
  g_autoptr(CaromMaze) room = carom_maze_new(SIDE, SIDE);
  CaromMaze *maze = carom_maze_copy_with_costs(room);
  CaromRandom random = carom_random_seeded(1);
  for (CaromCell cell = {0, 0}; cell.row < SIDE; cell.row++)
    for (cell.column = 0; cell.column < SIDE; cell.column++) {
      carom_maze_set_cost(maze, cell, 1 + carom_random_below(&random, CAROM_MAX_COST));
      if (MIN(cell.row, cell.column) == 0 || MAX(cell.row, cell.column) == SIDE - 1)
        maze->tiles[carom_maze_index(maze, cell)] = CAROM_TILE_WALL;
    }
  maze->start = (CaromCell){1, 1};
  maze->tiles[carom_maze_index(maze, (CaromCell){SIDE - 2, SIDE - 2})] = CAROM_TILE_GOAL;
  carom_maze_tidy_costs(maze);
  return maze;
}

static bool race_dijkstra(const CaromMaze *maze) {
  double bare_cost = INFINITY, cost = INFINITY;
  for (int i = 0; i < REPEATS; i++) {
    clock_t began = clock();
    const uint32_t least = bare_dijkstra(maze);
    bare_cost = fmin(bare_cost, seconds_since(began));

    began = clock();
    g_autoptr(CaromSearch) search =
        carom_search_new(maze, &carom_solver_dijkstra, CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
    carom_search_run(search, UINT32_MAX);
    cost = fmin(cost, seconds_since(began));
    g_assert_cmpfloat(carom_search_get_path_cost(search), ==, least);
  }
  g_autofree char *what = g_strdup_printf(
      "dijkstra, random costs: %.0f ms against a bare loop's %.0f ms", cost * 1e3, bare_cost * 1e3);
  return report(what, cost / bare_cost, 2, "×");
}

static CaromTimeline *record(const CaromScene *scene) {
  CaromTimeline *timeline = carom_maze_timeline_new(scene);
  while (!timeline->klass->record(timeline, 10000))
    ;
  return timeline;
}

/* CPU seconds for each step. */
static double step_back(CaromTimeline *timeline, double from, int steps) {
  carom_timeline_seek_fully(timeline, (CaromPlayhead){from, 0}, NULL, NULL);
  clock_t began = clock();
  for (int i = 1; i <= steps; i++)
    carom_timeline_seek_fully(timeline, (CaromPlayhead){from - i, 0}, NULL, NULL);
  return seconds_since(began) / steps;
}

static bool measure_large(void) {
  g_autoptr(CaromMaze) maze = make_large_maze();
  bool met = race(maze, &carom_solver_bfs, bare_bfs);
  met &= race(maze, &carom_solver_dfs, bare_dfs);

  g_autoptr(CaromScene) scene = carom_scene_new_maze(maze);
  scene->n_panels = 2;
  scene->panels[1] = scene->panels[0];
  scene->panels[1].maze.solver = &carom_solver_bfs;
  g_autoptr(CaromTimeline) timeline = record(scene);
  double cost = fmax(step_back(timeline, timeline->length, 50),
                     step_back(timeline, floor(timeline->length / 3), 50));
  for (uint32_t panel = 0; panel < scene->n_panels; panel++) {
    carom_timeline_seek_fully(timeline, CAROM_PLAYHEAD_END, NULL, NULL);
    /* Reading one cell's numbers, as drawing does, takes up the memory for them all. */
    const CaromSearch *search = carom_maze_timeline_get_search(timeline, panel);
    g_assert_cmpuint(carom_search_get_cell_counts(search, maze->start).order, ==, 1);
  }
  printf("a step back there, with both in one timeline: %.1f ms\n", cost * 1e3);
  return report_memory("peak memory of all that", 200) && met;
}

static bool measure_terrain(void) {
  g_autoptr(CaromMaze) maze = make_terrain();
  const bool met = race_dijkstra(maze);
  g_autoptr(CaromScene) scene =
      carom_scene_new_search(maze, &carom_solver_dijkstra, CAROM_ORDER_DEFAULT);
  g_autoptr(CaromTimeline) timeline = record(scene);
  carom_timeline_seek_fully(timeline, CAROM_PLAYHEAD_END, NULL, NULL);
  const CaromSearch *search = carom_maze_timeline_get_search(timeline, 0);
  g_assert_cmpuint(carom_search_get_cell_counts(search, maze->start).order, ==, 1);
  g_assert_cmpfloat(carom_maze_timeline_get_optimum(timeline).cost, ==,
                    carom_search_get_path_cost(search));
  return report_memory("peak memory, with its timeline", 256) && met;
}

static bool measure_room(void) {
  g_autoptr(CaromMaze) maze = carom_maze_new(6, 8);
  for (int32_t row = 0; row < 6; row++)
    maze->tiles[carom_maze_index(maze, (CaromCell){row, 6})] = CAROM_TILE_WALL;
  maze->tiles[7] = CAROM_TILE_GOAL;
  g_autoptr(CaromScene) scene = carom_scene_new_maze(maze);
  scene->panels[0].maze.solver = &carom_solver_dfs_erase;
  clock_t began = clock();
  g_autoptr(CaromTimeline) timeline = record(scene);
  printf("dfs-erase, closed 6 by 6 room: %.0f steps recorded in %.2f s\n", timeline->length,
         seconds_since(began));
  g_assert_cmpfloat(timeline->length, ==, 2 * 31811177);

  double early = INFINITY, late = INFINITY;
  for (int i = 0; i < REPEATS; i++) {
    early = fmin(early, step_back(timeline, STEPS_BACK, STEPS_BACK));
    late = fmin(late, step_back(timeline, timeline->length, STEPS_BACK));
  }
  g_autofree char *what = g_strdup_printf("a step back: %.1f us at the end, %.1f us at the start",
                                          late * 1e6, early * 1e6);
  bool met = report(what, late / early, 1.5, "×");
  return report_memory("peak memory", 64) && met;
}

/* The peak memory only rises, so the smaller part comes first. */
int main(void) {
  bool met = measure_room();
  met &= measure_large();
  return measure_terrain() && met ? EXIT_SUCCESS : EXIT_FAILURE;
}
