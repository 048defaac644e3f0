#include "maze/due-cells.h"

typedef struct {
  GArray *cells;
  uint32_t required;
} List;

static void add_due(List *list, CaromDueCell due) {
  due.optional |= list->cells->len == 0;
  list->required += !due.optional;
  g_array_append_val(list->cells, due);
}

static void add_step(List *list, const CaromSearch *search, CaromReading reading) {
  CaromDueCell due = {.cell = search->cell,
                      .step = search->counts.steps,
                      .back = search->step == CAROM_STEP_BACK,
                      .optional = search->step == CAROM_STEP_GOAL};
  if (due.back && reading == CAROM_READING_WALK)
    due.cell = carom_search_get_current(search);
  due.optional |= due.back && search->counts.size == 0;
  if (!due.back || reading != CAROM_READING_ENTRIES)
    add_due(list, due);
}

static void add_path(List *list, const CaromSearch *search) {
  bool all = search->solver->all_paths;
  const GArray *first = carom_search_get_path(search);
  uint32_t count = all ? search->counts.size : first->len;
  for (uint32_t i = 0; i < count; i++) {
    bool goal = i + 1 == count;
    add_due(list, (CaromDueCell){.cell = all ? carom_search_get_item(search, count - 1 - i).cell
                                             : g_array_index(first, CaromCell, i),
                                 .step = search->counts.steps,
                                 .optional = goal || i == 0,
                                 .last = goal && search->counts.paths == 1});
  }
}

static void add_next(List *list, CaromSearch *search, CaromReading reading) {
  if (reading == CAROM_READING_CALLS) {
    carom_search_run_line(search);
    if (search->line == CAROM_LINE_FUNCTION)
      add_due(list, (CaromDueCell){.cell = carom_search_get_item(search, 0).cell,
                                   .step = search->counts.steps + 1});
  } else if (reading == CAROM_READING_PATH) {
    carom_search_run(search, search->solver->all_paths ? 1 : UINT32_MAX);
    if (search->step == CAROM_STEP_GOAL)
      add_path(list, search);
  } else {
    carom_search_run(search, 1);
    add_step(list, search, reading);
  }
}

GArray *carom_due_cells_list(const CaromSearch *fresh, CaromReading reading, uint32_t most) {
  List list = {.cells = g_array_new(false, false, sizeof(CaromDueCell))};
  CaromFrontier frontier = fresh->solver->frontier;
  if (frontier != CAROM_FRONTIER_STACK && reading != CAROM_READING_ENTRIES &&
      reading != CAROM_READING_PATH)
    return list.cells;
  g_autoptr(CaromSearch) search = carom_search_copy_light(fresh);
  while (list.required <= most && search->status == CAROM_SEARCH_RUNNING)
    add_next(&list, search, reading);

  /* A program that prints each cell as it queues it has printed those still waiting, too. */
  if (frontier == CAROM_FRONTIER_QUEUE && reading == CAROM_READING_ENTRIES &&
      search->status == CAROM_SEARCH_FOUND)
    for (uint32_t i = 0; i < carom_search_count_items(search); i++)
      add_due(&list, (CaromDueCell){.cell = carom_search_get_item(search, i).cell,
                                    .step = search->counts.steps,
                                    .optional = true});
  return list.cells;
}
