#include "app/lab-class.h"

#include "app/collision/lab.h"
#include "app/collision/slide.h"
#include "app/maze/lab.h"
#include "app/maze/slide.h"
#include "base/language.h"
#include "maze/solvers/solver.h"
#include "physics/method.h"
#include "timeline/collision/panel-state.h"

#define TYPICAL_SECONDS 0.9 /* past the first hit */
#define TYPICAL_SHARE 0.6   /* of a search */
#define MAX_TYPICAL_STEPS 60

static const char *name_method(const CaromScene *scene, uint32_t panel) {
  const CaromMethod *first = scene->panels[0].collision.method;
  const bool plain = first == &carom_method_impulse || first == &carom_method_simultaneous;
  return plain && first == scene->panels[scene->n_panels - 1].collision.method
             ? NULL
             : carom_scene_get_method_name(scene, panel);
}

static const char *name_solver(const CaromScene *scene, uint32_t panel) {
  return _(scene->panels[panel].maze.solver->name);
}

static uint32_t simplify_table(const CaromScene *scene, CaromView *view) {
  view->collision.show &= CAROM_SHOW_VELOCITY | CAROM_SHOW_TRAILS | CAROM_SHOW_CENTRE_OF_MASS;
  return scene->n_panels - 1; /* of two, the second has the true physics */
}

static double find_typical_time(CaromTimeline *timeline, uint64_t work G_GNUC_UNUSED) {
  return timeline->scene->collision.table.track ? 0 : TYPICAL_SECONDS;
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
            .slide = &carom_collision_slide,
            .model = "comparison",
            .name_method = name_method,
            .simplify = simplify_table,
            .find_typical_moment = find_typical_time,
        },
    [CAROM_SCENE_MAZE] =
        {
            .id = "maze",
            .build = carom_maze_lab_build,
            .slide = &carom_maze_slide,
            .model = "maze",
            .name_method = name_solver,
            .simplify = simplify_maze,
            .find_typical_moment = find_typical_step,
        },
};
