#include "scene/collision/aim.h"

#include "base/error.h"
#include "physics/drag.h"
#include "physics/engine.h"
#include "physics/method.h"
#include "scene/collision/edit.h"
#include "scene/collision/placement.h"

#include <glib/gi18n.h>

/* The meeting is looked for at times that grow by a fixed factor, from a millionth of the time that
 * the striker takes to cross the gap to a million times it. */
#define SCAN_FIRST 1e-6
#define SCAN_GROWTH 1.02
#define SCAN_STEPS 1400
#define BISECTIONS 60
#define TRIAL_WORK 200000

typedef struct {
  const CaromDrag *drag;
  CaromBall striker, target; /* the striker has its new speed, and its old direction */
  CaromVec2 reach;           /* the line of centres at the contact, along and across the path */
  bool turn;
} Shot;

static double get_travel(const Shot *shot, const CaromBall *ball, double time) {
  double speed = carom_vec2_length(ball->velocity);
  double stopping_time = carom_drag_stopping_time(shot->drag, speed);
  return speed > 0 ? speed * carom_drag_slide(shot->drag, stopping_time, time).coasting : 0;
}

/* From the striker's start to where the target is at `time`. */
static CaromVec2 get_offset(const Shot *shot, double time) {
  return carom_vec2_add_scaled(carom_vec2_sub(shot->target.position, shot->striker.position),
                               carom_vec2_unit(shot->target.velocity),
                               get_travel(shot, &shot->target, time));
}

/* The same offset as the contact needs it, along and across the striker's path. */
static CaromVec2 get_needed_offset(const Shot *shot, double time) {
  return carom_vec2(get_travel(shot, &shot->striker, time) + shot->reach.x, shot->reach.y);
}

/* Zero when turning, or shifting sideways, can make the two offsets agree. */
static double get_shortfall(const Shot *shot, double time) {
  CaromVec2 offset = get_offset(shot, time), needed = get_needed_offset(shot, time);
  if (shot->turn)
    return carom_vec2_length(offset) - carom_vec2_length(needed);
  return carom_vec2_dot(offset, carom_vec2_unit(shot->striker.velocity)) - needed.x;
}

static bool find_meeting(const Shot *shot, double *time) {
  double early = 0, late = SCAN_FIRST * carom_vec2_length(get_offset(shot, 0)) /
                           carom_vec2_length(shot->striker.velocity);
  bool short_at_first = get_shortfall(shot, 0) > 0;
  for (int i = 0; (get_shortfall(shot, late) > 0) == short_at_first; i++) {
    if (i == SCAN_STEPS)
      return false;
    early = late;
    late *= SCAN_GROWTH;
  }
  for (int i = 0; i < BISECTIONS; i++) {
    double middle = (early + late) / 2;
    *((get_shortfall(shot, middle) > 0) == short_at_first ? &early : &late) = middle;
  }
  *time = late;
  return true;
}

static CaromBall get_aimed_striker(const Shot *shot, double time) {
  CaromBall ball = shot->striker;
  CaromVec2 offset = get_offset(shot, time), needed = get_needed_offset(shot, time);
  if (shot->turn) {
    CaromVec2 path = {carom_vec2_dot(needed, offset), carom_vec2_cross(needed, offset)};
    ball.velocity = carom_vec2_scale(carom_vec2_unit(path), carom_vec2_length(ball.velocity));
  } else {
    CaromVec2 left = carom_vec2_perpendicular(carom_vec2_unit(ball.velocity));
    ball.position =
        carom_vec2_add_scaled(ball.position, left, carom_vec2_dot(offset, left) - needed.y);
  }
  return ball;
}

/* The first collision of either ball, in a trial run. */
typedef struct {
  const CaromAim *aim;
  bool happened;
  double time;
  uint32_t ball, other; /* `other` is CAROM_NO_BALL at a wall */
} FirstHit;

static bool is_aimed(const CaromAim *aim, uint32_t ball) {
  return ball == aim->striker || ball == aim->target;
}

static void note_first_hit(const CaromCollision *collision, void *data) {
  FirstHit *hit = data;
  const CaromImpact *impact = &collision->impact;
  for (uint32_t i = 0; i < impact->n_parties && !hit->happened; i++)
    if (is_aimed(hit->aim, impact->parties[i].ball))
      *hit = (FirstHit){hit->aim, true, collision->time, impact->parties[i].ball,
                        impact->n_parties > 1 ? impact->parties[1 - i].ball : CAROM_NO_BALL};
}

static bool refuse_as_missed(const CaromScene *scene, const CaromAim *aim, GError **error) {
  return carom_fail(error, CAROM_ERROR_INVALID,
                    _("Ball %s cannot meet ball %s like that. Try another speed or angle."),
                    carom_scene_get_ball_name(scene, aim->striker).text,
                    carom_scene_get_ball_name(scene, aim->target).text);
}

static bool check_by_trial(const CaromScene *scene, const CaromAim *aim, double time,
                           GError **error) {
  CaromSetup setup = carom_scene_get_setup(scene, 0);
  setup.method = &carom_method_impulse;
  setup.stepping = CAROM_STEPPING_EXACT;
  g_autoptr(CaromEngine) engine = carom_engine_new(&setup);
  FirstHit hit = {.aim = aim};
  CaromAdvance advance = {time * (1 + 1e-6), UINT64_MAX, TRIAL_WORK, note_first_hit, &hit};
  bool finished = carom_engine_advance(engine, &advance);
  if (!hit.happened) /* a crowd too large to try out is taken on trust */
    return !finished || refuse_as_missed(scene, aim, error);
  if (hit.other == CAROM_NO_BALL)
    return carom_fail(error, CAROM_ERROR_INVALID, _("Ball %s would hit a wall first."),
                      carom_scene_get_ball_name(scene, hit.ball).text);
  if (!is_aimed(aim, hit.other))
    return carom_fail(error, CAROM_ERROR_INVALID, _("Ball %s would hit ball %s first."),
                      carom_scene_get_ball_name(scene, hit.ball).text,
                      carom_scene_get_ball_name(scene, hit.other).text);
  return hit.time >= time * (1 - 1e-6) || refuse_as_missed(scene, aim, error);
}

CaromScene *carom_edit_aim(const CaromScene *scene, const CaromAim *aim, GError **error) {
  if (scene->collision.table.track)
    return carom_edit_refuse(error, _("On a straight track every collision is head-on."));
  if (aim->target >= scene->collision.balls->count || aim->target == aim->striker)
    return carom_edit_refuse(error, _("Choose another ball of the scene as the target."));

  Shot shot = {&scene->collision.drag, scene->collision.balls->items[aim->striker],
               scene->collision.balls->items[aim->target], .turn = aim->turn};
  shot.reach = carom_vec2_from_polar(shot.striker.radius + shot.target.radius, aim->angle);
  shot.striker.velocity =
      carom_vec2_from_polar(aim->speed, carom_vec2_direction(shot.striker.velocity));
  double time;
  if (aim->speed <= 0 || !find_meeting(&shot, &time)) {
    refuse_as_missed(scene, aim, error);
    return NULL;
  }

  CaromScene *copy = carom_scene_copy(scene);
  carom_scene_edit_balls(copy, scene->collision.balls->count)->items[aim->striker] =
      get_aimed_striker(&shot, time);
  g_autoptr(CaromScene) aimed = carom_edit_finish(copy, error);
  return aimed && check_by_trial(aimed, aim, time, error) ? g_steal_pointer(&aimed) : NULL;
}
