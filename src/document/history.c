#include "document/history.h"

typedef struct {
  CaromScene *scene;
  size_t bytes; /* not shared with the step before */
} Step;

struct CaromHistory {
  GArray *steps;
  unsigned cursor;
  size_t bytes, budget_bytes;
};

static Step *get_step(const CaromHistory *history, unsigned index) {
  return &g_array_index(history->steps, Step, index);
}

static void append(CaromHistory *history, const CaromScene *scene, const CaromScene *before) {
  Step step = {carom_scene_ref(scene), carom_scene_get_own_bytes(scene, before)};
  g_array_append_val(history->steps, step);
  history->bytes += step.bytes;
  history->cursor = history->steps->len - 1;
}

static void remove_step(CaromHistory *history, unsigned index) {
  history->bytes -= get_step(history, index)->bytes;
  carom_scene_unref(get_step(history, index)->scene);
  g_array_remove_index(history->steps, index);
}

static void keep_first(CaromHistory *history, unsigned count) {
  while (history->steps->len > count)
    remove_step(history, history->steps->len - 1);
}

static void forget_oldest(CaromHistory *history) {
  remove_step(history, 0);
  history->cursor--;
  Step *first = get_step(history, 0);
  history->bytes -= first->bytes;
  first->bytes = carom_scene_get_own_bytes(first->scene, NULL);
  history->bytes += first->bytes;
}

CaromHistory *carom_history_new(const CaromScene *first, size_t budget_bytes) {
  CaromHistory *history = g_new(CaromHistory, 1);
  *history = (CaromHistory){.steps = g_array_new(FALSE, FALSE, sizeof(Step)),
                            .budget_bytes = budget_bytes};
  append(history, first, NULL);
  return history;
}

void carom_history_free(CaromHistory *history) {
  keep_first(history, 0);
  g_array_unref(history->steps);
  g_free(history);
}

const CaromScene *carom_history_get_current(const CaromHistory *history) {
  return get_step(history, history->cursor)->scene;
}

void carom_history_push(CaromHistory *history, const CaromScene *scene) {
  const CaromScene *current = carom_history_get_current(history);
  if (carom_scene_equal(scene, current))
    return;
  g_autoptr(CaromScene) held = carom_scene_ref(scene); /* it may be one of those dropped */
  keep_first(history, history->cursor + 1);
  append(history, held, current);
  /* The last edit can always be undone, however large. */
  while (history->bytes > history->budget_bytes && history->cursor > 1)
    forget_oldest(history);
}

bool carom_history_can_move(const CaromHistory *history, bool forward) {
  return forward ? history->cursor + 1 < history->steps->len : history->cursor > 0;
}

void carom_history_move(CaromHistory *history, bool forward) {
  if (carom_history_can_move(history, forward))
    history->cursor = forward ? history->cursor + 1 : history->cursor - 1;
}
