#include "app/lab-class.h"

#include "app/collision/lab.h"
#include "app/maze/lab.h"
#include "scene/collision/table-edits.h"
#include "scene/maze/maze-edits.h"

#define TYPICAL_SECONDS 0.9 /* past the first hit */
#define TYPICAL_SHARE 0.6   /* of a search */
#define MAX_TYPICAL_STEPS 60

static uint32_t simplify_table(const CaromScene *scene, CaromView *view) {
  view->collision.show &= CAROM_SHOW_VELOCITY | CAROM_SHOW_TRAILS | CAROM_SHOW_CENTRE_OF_MASS;
  return scene->n_panels - 1; /* of two, the second has the true physics */
}

static double find_typical_time(CaromTimeline *timeline, uint64_t work G_GNUC_UNUSED) {
  return timeline->scene->collision.table.track ? 0 : TYPICAL_SECONDS;
}

/* Off a track, the collisions after a bounce off a wall were not set up, unless the scene has a
 * length that is meant to hold them. */
static bool collides_by_chance(const CaromScene *scene, const CaromView *view) {
  return !scene->collision.table.track && view->collision.length == 0;
}

static bool has_length_or_drag(const CaromScene *scene, const CaromView *view) {
  return view->collision.length > 0 || scene->collision.drag.strength > 0;
}

static uint32_t simplify_maze(const CaromScene *scene G_GNUC_UNUSED, CaromView *view) {
  view->maze.numbers = CAROM_NUMBERS_NONE;
  return 0;
}

static double find_typical_step(CaromTimeline *timeline, uint64_t work) {
  timeline->klass->record(timeline, work);
  return fmin(floor(TYPICAL_SHARE * timeline->length), MAX_TYPICAL_STEPS);
}

const CaromLabClass carom_lab_classes[CAROM_N_SCENE_KINDS] = {
    [CAROM_SCENE_COLLISION] =
        {
            .id = "collision",
            .build = carom_collision_lab_build,
            .new_scene = carom_scene_new_comparison,
            .simplify = simplify_table,
            .find_typical_moment = find_typical_time,
            .goes_on_by_chance = collides_by_chance,
            .has_ending = has_length_or_drag,
        },
    [CAROM_SCENE_MAZE] =
        {
            .id = "maze",
            .build = carom_maze_lab_build,
            .new_scene = carom_scene_new_blank_maze,
            .simplify = simplify_maze,
            .find_typical_moment = find_typical_step,
        },
};
