#include "timeline/collision/recording.h"

#include <string.h>

#define MEGABYTE ((size_t)1 << 20)
#define EARLY_BYTES (11 * MEGABYTE)
#define REPLAYED_BYTES (2 * MEGABYTE)
#define HISTORY_BYTES (8 * MEGABYTE)
#define MAX_HISTORY 20000
#define HISTORY_TICKS 2000
/* The head, the one behind, the reader, the comparison's, and the frame or a passing copy. */
#define LIVE_CURSORS 5

static CaromSample *copy_to_history(CaromRecording *recording, const CaromSample *sample) {
  return memcpy(carom_samples_append(&recording->history), sample, recording->sampler.sample_bytes);
}

CaromRecording *carom_recording_new(const CaromSetup *setup, double length, double strobe_interval,
                                    size_t budget) {
  CaromRecording *recording = g_new0(CaromRecording, 1);
  CaromSampler *sampler = &recording->sampler;
  carom_sampler_init(sampler, setup, strobe_interval);
  recording->length = length;
  recording->instant = NAN;
  recording->head = carom_cursor_new(sampler);

  size_t reserved = EARLY_BYTES + REPLAYED_BYTES + HISTORY_BYTES +
                    LIVE_CURSORS * carom_cursor_get_bytes(recording->head);
  carom_snapshots_init(&recording->snapshots, recording->head, budget - MIN(budget, reserved));
  carom_shelf_init(&recording->early, EARLY_BYTES);
  carom_shelf_init(&recording->replayed, REPLAYED_BYTES);

  carom_samples_init(&recording->history, sampler,
                     (uint32_t)MIN(HISTORY_BYTES / sampler->sample_bytes, MAX_HISTORY));
  recording->history_tick_stride =
      1 + (uint64_t)fmin(length * sampler->tick_rate / HISTORY_TICKS, 1e18);
  copy_to_history(recording, carom_samples_get(&recording->head->recent, 0));
  for (size_t i = 0; i < CAROM_MARK_SLOTS; i++)
    recording->marks[i].at = NAN;
  return recording;
}

void carom_recording_free(CaromRecording *recording) {
  g_clear_pointer(&recording->head, carom_cursor_free);
  g_clear_pointer(&recording->behind, carom_cursor_free);
  g_clear_pointer(&recording->reader, carom_engine_free);
  carom_snapshots_clear(&recording->snapshots);
  carom_samples_clear(&recording->history);
  carom_shelf_clear(&recording->early);
  carom_shelf_clear(&recording->replayed);
  carom_sampler_clear(&recording->sampler);
  g_free(recording);
}

static void note_collision(const CaromCollision *collision, void *data) {
  CaromRecording *recording = data;
  carom_shelf_keep_early(&recording->early, collision);
  size_t slot = (size_t)(collision->time / recording->length * CAROM_MARK_SLOTS);
  CaromMark *mark = &recording->marks[MIN(slot, CAROM_MARK_SLOTS - 1)];
  CaromMarkKind kind = collision->wall == CAROM_WALL_NONE ? CAROM_MARK_MAJOR : CAROM_MARK_MINOR;
  if (isnan(mark->at) || kind > mark->kind)
    *mark = (CaromMark){collision->time, kind};
}

/* Collisions may fill half the history at once, and the other half only as time goes by. */
static bool has_room_for_step(const CaromRecording *recording, double time) {
  double room = recording->history.capacity - HISTORY_TICKS - 4;
  return carom_samples_count(&recording->history) < room * (1 + time / recording->length) / 2;
}

static void note_sample(const CaromCursor *cursor, const CaromCollision *cause, void *data) {
  CaromRecording *recording = data;
  uint32_t count = carom_samples_count(&cursor->recent);
  const CaromSample *sample = carom_samples_get(&cursor->recent, count - 1);
  if (cause ? !has_room_for_step(recording, sample->time)
            : cursor->next_tick % recording->history_tick_stride != 0)
    return;
  if (cause)
    carom_sampler_undo(&recording->sampler, cause, carom_samples_get(&cursor->recent, count - 2),
                       copy_to_history(recording, sample));
  copy_to_history(recording, sample);
}

static void finish_if_complete(CaromRecording *recording, CaromGoal reached) {
  const CaromEngine *engine = recording->head->engine;
  bool at_end = reached.until >= recording->length && recording->head->passed < reached.max_index;
  if (recording->complete || (!at_end && carom_engine_get_status(engine) == CAROM_RUN_OK))
    return;
  recording->complete = true;
  carom_sampler_take(&recording->sampler, engine, carom_samples_append(&recording->history));
}

static bool advance_head(CaromRecording *recording, CaromGoal goal, uint64_t *work) {
  const CaromCursorListener listener = {note_collision, note_sample, recording};
  do {
    uint64_t wait = carom_snapshots_offer(&recording->snapshots, recording->head);
    uint64_t share = MIN(*work, wait), left = share;
    bool arrived = carom_cursor_advance(recording->head, goal, &left, &listener);
    carom_work_spend(work, MAX(share - left, 1));
    if (arrived) {
      finish_if_complete(recording, goal);
      return true;
    }
  } while (*work > 0);
  return false;
}

bool carom_recording_extend(CaromRecording *recording, CaromGoal goal, uint64_t *work) {
  if (recording->complete || !carom_cursor_can_reach(recording->head, goal))
    return true;
  if (!recording->behind)
    recording->behind = carom_cursor_copy(recording->head);
  return advance_head(recording, goal, work);
}

const CaromCursor *carom_recording_get_cursor(const CaromRecording *recording) {
  return recording->behind ? recording->behind : recording->head;
}

/* Whether copying the snapshot is quicker than running on to it. */
static bool is_short_cut(const CaromCursor *snapshot, const CaromCursor *from) {
  return carom_engine_get_time(snapshot->engine) >= carom_engine_get_time(from->engine) &&
         snapshot->passed >= from->passed &&
         carom_cursor_get_work(snapshot) >
             carom_cursor_get_work(from) + carom_snapshots_get_copy_work(snapshot);
}

static bool go_to(CaromRecording *recording, CaromGoal goal, uint64_t *work) {
  if (carom_cursor_can_reach(recording->head, goal)) {
    g_clear_pointer(&recording->behind, carom_cursor_free);
    return advance_head(recording, goal, work);
  }
  const CaromCursor *snapshot = carom_snapshots_find(&recording->snapshots, goal);
  if (!recording->behind || !carom_cursor_can_reach(recording->behind, goal) ||
      is_short_cut(snapshot, recording->behind)) {
    g_clear_pointer(&recording->behind, carom_cursor_free);
    recording->behind = carom_cursor_copy(snapshot);
    carom_work_spend(work, carom_snapshots_get_copy_work(snapshot));
  }
  return carom_cursor_advance(recording->behind, goal, work, NULL);
}

bool carom_recording_seek(CaromRecording *recording, CaromPlayhead to, double slack,
                          uint64_t *work) {
  if (to.stage == 0)
    return go_to(recording, (CaromGoal){to.at, UINT64_MAX}, work);
  if (recording->instant != to.at) {
    bool at_start = to.at <= slack;
    if (!at_start && !go_to(recording, (CaromGoal){to.at - slack, UINT64_MAX}, work))
      return false;
    recording->instant = to.at;
    recording->instant_first = at_start ? 0 : carom_recording_get_cursor(recording)->passed;
  }
  return go_to(recording, (CaromGoal){to.at, recording->instant_first + to.stage - 1}, work);
}
