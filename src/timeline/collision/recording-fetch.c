/* A recording's collisions by index: from a shelf, or else replayed. */
#include "timeline/collision/recording.h"

#define KEPT_BEFORE_WANTED 2000 /* so that going back row by row seldom replays */

static void shelve(const CaromCollision *collision, void *data) {
  CaromRecording *recording = data;
  recording->reader_passed = collision->index + 1;
  if (collision->index + KEPT_BEFORE_WANTED >= recording->reader_wanted)
    carom_shelf_keep_recent(&recording->replayed, collision);
}

static void place_reader(CaromRecording *recording, uint64_t index, uint64_t *work) {
  const CaromCursor *source =
      carom_snapshots_find(&recording->snapshots, (CaromGoal){INFINITY, index});
  const CaromCursor *shown = carom_recording_get_cursor(recording);
  if (shown->passed <= index && shown->passed > source->passed)
    source = shown;
  if (recording->reader && recording->reader_passed <= index &&
      recording->reader_passed >= source->passed)
    return;
  g_clear_pointer(&recording->reader, carom_engine_free);
  recording->reader = carom_engine_copy(source->engine);
  recording->reader_passed = source->passed;
  carom_work_spend(work, carom_snapshots_get_copy_work(source));
}

static const CaromCollision *get_at_hand(const CaromRecording *recording, uint64_t index) {
  const CaromCollision *collision = carom_shelf_get(&recording->early, index);
  return collision ? collision : carom_shelf_get(&recording->replayed, index);
}

bool carom_recording_fetch(CaromRecording *recording, uint64_t index, double until, uint64_t *work,
                           const CaromCollision **collision) {
  CaromGoal goal = {fmin(until, recording->length), index + 1};
  *collision = NULL;
  if (index >= recording->head->passed) {
    bool arrived = carom_recording_extend(recording, goal, work);
    if (index >= recording->head->passed)
      return arrived;
  }
  if (!get_at_hand(recording, index)) {
    place_reader(recording, index, work);
    recording->reader_wanted = index;
    carom_engine_spend(recording->reader, (CaromGoal){recording->length, index + 1}, work, shelve,
                       recording);
  }
  const CaromCollision *found = get_at_hand(recording, index);
  if (found && found->time <= until)
    *collision = found;
  return found != NULL;
}

bool carom_recording_fetch_between_balls(CaromRecording *recording, uint64_t index, double until,
                                         uint64_t *work, const CaromCollision **collision) {
  if (index < recording->walls_from || index > recording->walls_to)
    recording->walls_from = recording->walls_to = index;
  do {
    const CaromCollision *last = carom_cursor_get_latest_between_balls(recording->head);
    if (!last || last->index < recording->walls_to)
      recording->walls_to = MAX(recording->walls_to, recording->head->passed);
    if (!carom_recording_fetch(recording, recording->walls_to, until, work, collision))
      return false;
    if (!*collision || (*collision)->wall == CAROM_WALL_NONE)
      return true;
    recording->walls_to++;
    carom_work_spend(work, 1);
  } while (*work > 0);
  return false;
}
