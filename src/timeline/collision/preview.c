#include "timeline/collision/preview.h"

#include "timeline/collision/pace.h"
#include "timeline/collision/run.h"

#define MAX_BALLS 200
#define MAX_COLLISIONS 200
#define MAX_WORK 3000
#define SECONDS_AHEAD 4.0 /* of play, in which to look for the collision... */
#define SECONDS_PAST 0.6  /* ...and to go on after it */

typedef struct {
  CaromPreviewPath *paths; /* for each ball */
  double contact_time;     /* infinite until balls have collided */
} Paths;

static void clear_path(void *data) {
  g_array_unref(((CaromPreviewPath *)data)->points);
}

static void extend_paths(const CaromCollision *collision, void *data) {
  Paths *found = data;
  bool first = collision->wall == CAROM_WALL_NONE && collision->time <= found->contact_time;
  if (first)
    found->contact_time = collision->time;
  for (uint32_t i = 0; first && i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    found->paths[party->ball].hits = true;
    found->paths[party->ball].contact = party->position;
  }
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    g_array_append_val(found->paths[party->ball].points, party->position);
  }
}

/* In legs no longer than the time to go on for, so that none overshoots the end. */
static void run(CaromEngine *engine, Paths *found, double pace) {
  uint64_t work = MAX_WORK;
  double time = 0, end = SECONDS_AHEAD * pace;
  while (time < end) {
    time = fmin(end, time + SECONDS_PAST * pace);
    if (!carom_engine_spend(engine, (CaromGoal){time, MAX_COLLISIONS}, &work, extend_paths, found))
      return;
    if (isfinite(found->contact_time))
      end = found->contact_time + SECONDS_PAST * pace;
  }
}

static bool goes_anywhere(const CaromPreviewPath *path) {
  const CaromVec2 *points = &g_array_index(path->points, CaromVec2, 0);
  return path->points->len > 2 || points[0].x != points[1].x || points[0].y != points[1].y;
}

CaromPreview *carom_preview_new(const CaromScene *scene, uint32_t panel) {
  CaromPreview *preview = g_new0(CaromPreview, 1);
  preview->paths = g_array_new(FALSE, TRUE, sizeof(CaromPreviewPath));
  g_array_set_clear_func(preview->paths, clear_path);
  CaromSetup setup = carom_scene_get_setup(scene, panel);
  if (setup.n_balls == 0 || setup.n_balls > MAX_BALLS)
    return preview;

  g_array_set_size(preview->paths, setup.n_balls);
  Paths found = {&g_array_index(preview->paths, CaromPreviewPath, 0), INFINITY};
  for (uint32_t i = 0; i < setup.n_balls; i++) {
    found.paths[i].ball = i;
    found.paths[i].points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
    g_array_append_val(found.paths[i].points, setup.balls[i].position);
  }
  g_autoptr(CaromEngine) engine = carom_engine_new(&setup);
  run(engine, &found, carom_scene_get_pace(scene));

  CaromBallState ends[MAX_BALLS];
  carom_engine_read(engine, ends, NULL);
  for (uint32_t i = setup.n_balls; i-- > 0;) {
    g_array_append_val(found.paths[i].points, ends[i].position);
    if (!goes_anywhere(&found.paths[i]))
      g_array_remove_index(preview->paths, i);
  }
  return preview;
}

void carom_preview_free(CaromPreview *preview) {
  g_array_unref(preview->paths);
  g_free(preview);
}
