#include "timeline/maze/stop-finder.h"

void carom_stop_finder_clear(CaromStopFinder *finder) {
  g_clear_pointer(&finder->search, carom_search_free);
}

static bool is_same_query(const CaromStopQuery *a, const CaromStopQuery *b) {
  return a->kind == b->kind && carom_playhead_compare(a->from, b->from) == 0 &&
         a->forward == b->forward && a->by_line == b->by_line && a->depth == b->depth &&
         carom_cell_equal(a->cell, b->cell);
}

static bool is_stop(const CaromStopQuery *query, const CaromSearch *search) {
  CaromMarkKind kind;
  switch (query->kind) {
  case CAROM_SEEK_MARK:
    return carom_search_get_mark(search, &kind);
  case CAROM_SEEK_LEVEL:
    return (query->by_line ? carom_search_count_items(search) : search->counts.size) <=
           query->depth;
  default:
    return search->step != CAROM_STEP_BACK && carom_cell_equal(search->cell, query->cell);
  }
}

/* False at the end of the search. */
static bool advance(const CaromStopQuery *query, CaromSearch *search) {
  /* A step drops two calls at most, so one that starts deeper than that holds no stop. */
  bool deep = search->counts.size > (uint64_t)query->depth + 2;
  bool running = search->status == CAROM_SEARCH_RUNNING;
  if (query->by_line && !(deep && running))
    return carom_search_run_line(search);
  carom_search_run(search, 1);
  return running;
}

static CaromStopResult look_forward(CaromStopFinder *finder, uint64_t steps) {
  const CaromStopQuery *query = &finder->query;
  for (; steps > 0; steps--) {
    if (advance(query, finder->search)) {
      finder->stop = carom_search_get_playhead(finder->search);
      finder->seen = true;
      if (is_stop(query, finder->search))
        return CAROM_STOP_FOUND;
      if (finder->wrapped && finder->stop.at > query->from.at)
        return CAROM_STOP_NONE;
    } else if (query->kind == CAROM_SEEK_CELL && !finder->wrapped) {
      finder->wrapped = true;
      carom_search_restart(finder->search);
    } else {
      return query->kind == CAROM_SEEK_LEVEL && finder->seen ? CAROM_STOP_FOUND : CAROM_STOP_NONE;
    }
  }
  return CAROM_STOP_PENDING;
}

/* Returns the steps that it took. */
static uint64_t approach_range(CaromStopFinder *finder, CaromSearchRecord *record, uint64_t steps) {
  uint32_t base = carom_search_record_find_base(record, finder->search, finder->first);
  uint32_t step = (uint32_t)MIN(base + steps, finder->first);
  carom_search_record_move(record, finder->search, step, finder->first);
  finder->scanning = step == finder->first;
  return step - base;
}

/* False once the range is done. */
static bool scan_range(CaromStopFinder *finder) {
  CaromPlayhead here = carom_search_get_playhead(finder->search);
  if (carom_playhead_compare(here, finder->limit) >= 0)
    return false;
  if (is_stop(&finder->query, finder->search)) {
    finder->stop = here;
    finder->seen = true;
  }
  return advance(&finder->query, finder->search);
}

static CaromStopResult look_backward(CaromStopFinder *finder, CaromSearchRecord *record,
                                     uint64_t steps) {
  while (steps > 0) {
    if (!finder->scanning) {
      steps -= approach_range(finder, record, steps);
      continue;
    }
    steps--;
    if (scan_range(finder))
      continue;
    if (finder->seen || finder->first == 0)
      return finder->seen ? CAROM_STOP_FOUND : CAROM_STOP_NONE;
    finder->limit = (CaromPlayhead){finder->first, 0};
    finder->span *= 4;
    finder->first -= MIN(finder->first, finder->span);
    finder->scanning = false;
  }
  return CAROM_STOP_PENDING;
}

CaromStopResult carom_stop_finder_run(CaromStopFinder *finder, CaromSearchRecord *record,
                                      CaromStopQuery query, uint64_t work, CaromPlayhead *stop) {
  if (!finder->asked || !is_same_query(&finder->query, &query)) {
    carom_stop_finder_clear(finder);
    uint32_t steps = record->shown->counts.steps, span = 16;
    *finder = (CaromStopFinder){.asked = true,
                                .query = query,
                                .result = CAROM_STOP_PENDING,
                                .search = carom_search_copy_light(record->shown),
                                .first = steps - MIN(steps, span),
                                .span = span,
                                .limit = query.from};
  }
  if (finder->result == CAROM_STOP_PENDING) {
    /* Looking at each step costs as much again as taking it. */
    uint64_t steps = carom_work_to_steps(work) / 2;
    finder->result =
        query.forward ? look_forward(finder, steps) : look_backward(finder, record, steps);
  }
  if (finder->result != CAROM_STOP_PENDING)
    carom_stop_finder_clear(finder);
  if (finder->result == CAROM_STOP_FOUND)
    *stop = finder->stop;
  return finder->result;
}
