#include "document/history.h"

typedef struct {
  CaromScene *scene;
  GArray *trials;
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

/* `before` may be NULL. */
static size_t count_own_bytes(const Step *step, const Step *before) {
  const bool shares_trials = before && before->trials == step->trials;
  return carom_scene_get_own_bytes(step->scene, before ? before->scene : NULL) +
         (shares_trials ? 0 : step->trials->len * sizeof(CaromTrial));
}

/* Takes the step's references. */
static void append(CaromHistory *history, Step step) {
  const unsigned count = history->steps->len;
  step.bytes = count_own_bytes(&step, count > 0 ? get_step(history, count - 1) : NULL);
  g_array_append_val(history->steps, step);
  history->bytes += step.bytes;
  history->cursor = count;
}

static void remove_step(CaromHistory *history, unsigned index) {
  history->bytes -= get_step(history, index)->bytes;
  carom_scene_unref(get_step(history, index)->scene);
  g_array_unref(get_step(history, index)->trials);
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
  first->bytes = count_own_bytes(first, NULL);
  history->bytes += first->bytes;
}

CaromHistory *carom_history_new(const CaromScene *first, GArray *trials, size_t budget_bytes) {
  CaromHistory *history = g_new(CaromHistory, 1);
  *history = (CaromHistory){.steps = g_array_new(FALSE, FALSE, sizeof(Step)),
                            .budget_bytes = budget_bytes};
  append(history, (Step){carom_scene_ref(first), g_array_ref(trials)});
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

GArray *carom_history_get_trials(const CaromHistory *history) {
  return get_step(history, history->cursor)->trials;
}

void carom_history_push(CaromHistory *history, const CaromScene *scene, GArray *trials) {
  if (trials == carom_history_get_trials(history) &&
      carom_scene_equal(scene, carom_history_get_current(history)))
    return;

  /* First, since they may belong to a step that is dropped. */
  const Step step = {carom_scene_ref(scene), g_array_ref(trials)};
  keep_first(history, history->cursor + 1);
  append(history, step);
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
