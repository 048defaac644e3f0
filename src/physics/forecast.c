#include "physics/forecast.h"

/* Steps toward one meeting under drag. A handful is usual. */
#define MAX_STEPS 100

/* Under drag, a ball that would stop within this share of the radii past a contact does not make
 * it, and balls that lean on each other sink this far before they close. */
#define LEAST_DEPTH 1e-12

/* A ball that arrives with less than this share of its squared speed has stopped, but for
 * rounding. */
#define LEAST_ARRIVAL 1e-14

/* Two coasting balls, at the later of their two times. */
typedef struct {
  CaromVec2 offset, velocity; /* as carom_world_closes takes them */
  double time, radii;
  double approach;     /* positive while they come nearer */
  double discriminant; /* positive if their paths meet */
} Encounter;

static inline Encounter get_encounter(const CaromMotion *a, const CaromMotion *b) {
  Encounter it = {.velocity = carom_vec2_sub(a->velocity, b->velocity),
                  .time = MAX(a->since, b->since),
                  .radii = a->radius + b->radius};
  it.offset = carom_vec2_sub(carom_vec2_add_scaled(b->position, b->velocity, it.time - b->since),
                             carom_vec2_add_scaled(a->position, a->velocity, it.time - a->since));
  it.approach = carom_vec2_dot(it.velocity, it.offset);
  /* The school form, b² − 4ac, cancels to noise for small balls that are far apart. */
  double miss = carom_vec2_cross(it.velocity, it.offset);
  it.discriminant = carom_vec2_dot(it.velocity, it.velocity) * (it.radii * it.radii) - miss * miss;
  return it;
}

static inline bool will_meet(const Encounter *it) {
  return (it->approach > 0) & (it->discriminant > 0);
}

static inline double coasting_meeting(const CaromWorld *world, const Encounter *it) {
  if (G_UNLIKELY(carom_discs_touch(it->offset, it->radii)))
    return carom_world_closes(world, it->offset, it->velocity) ? it->time : INFINITY;
  double arrival = sqrt(it->discriminant); /* the closing speed on meeting, times the radii */
  if (G_UNLIKELY(arrival <= world->least_closing * it->radii))
    return INFINITY;
  double excess = carom_vec2_dot(it->offset, it->offset) - it->radii * it->radii;
  return it->time + excess / (it->approach + arrival);
}

/* The seconds in which a slide covers `coasting`, if it would go on for `beyond` at least. */
static double time_to_pass(const CaromDrag *drag, double stopping_time, double coasting,
                           double beyond) {
  if (isinf(carom_drag_time_to_coast(drag, stopping_time, coasting + beyond)))
    return INFINITY;
  return carom_drag_time_to_coast(drag, stopping_time, coasting);
}

/* Two sliding balls, from the later of their two times. */
typedef struct {
  const CaromDrag *drag;
  CaromVec2 offset, velocities[2];
  double stopping_times[2];
} Chase;

typedef struct {
  CaromVec2 offset, velocity, acceleration; /* the last two are the first's less the second's */
} Glimpse;

static Glimpse glimpse(const Chase *chase, double seconds) {
  Glimpse seen = {0};
  CaromVec2 travel = {0, 0};
  for (int i = 0; i < 2; i++) {
    CaromSlide slide = carom_drag_slide(chase->drag, chase->stopping_times[i], seconds);
    CaromVec2 velocity = carom_vec2_scale(chase->velocities[i], i == 0 ? 1 : -1);
    travel = carom_vec2_add_scaled(travel, velocity, slide.coasting);
    seen.velocity = carom_vec2_add_scaled(seen.velocity, velocity, slide.pace);
    seen.acceleration = carom_vec2_add_scaled(seen.acceleration, velocity, -slide.braking);
  }
  seen.offset = carom_vec2_sub(chase->offset, travel);
  return seen;
}

/* Seconds in which a gap cannot close, if `push` is the most that the closing speed gains a
 * second. */
static double safe_step(double gap, double closing, double push) {
  double square = closing * closing + 2 * push * gap;
  if (closing > 0)
    return square > LEAST_ARRIVAL * closing * closing ? 2 * gap / (closing + sqrt(square))
                                                      : INFINITY;
  return push > 0 ? (sqrt(square) - closing) / push : INFINITY;
}

/* Seconds in which balls that touch, and do not close, cannot begin to. */
static double leaning_step(const CaromWorld *world, double radii, double closing, double push) {
  if (!(push > 0))
    return INFINITY;
  return (MAX(2 * world->least_closing, sqrt(2 * push * LEAST_DEPTH * radii)) - closing) / push;
}

/* Once one ball rests, the other meets it where it would without drag, if it gets that far. */
static double meeting_with_resting(const CaromWorld *world, const Glimpse *now, double radii,
                                   double stopping_time) {
  const CaromMotion moving = {.velocity = now->velocity, .radius = radii};
  const CaromMotion resting = {.position = now->offset};
  Encounter it = get_encounter(&moving, &resting);
  if (!will_meet(&it))
    return INFINITY;
  return time_to_pass(&world->setup.drag, stopping_time, coasting_meeting(world, &it),
                      LEAST_DEPTH * radii / carom_vec2_length(now->velocity));
}

/* Advances by steps that cannot pass a contact: the balls are at least as far apart as their
 * shadows on the present line of centres, whose acceleration is at most linear in time until one
 * of them stops. Near a contact this is Newton's method, and there are no roots to lose. */
static double sliding_meeting(const CaromWorld *world, const Chase *chase, double radii,
                              double horizon) {
  double first_stop = MIN(chase->stopping_times[0], chase->stopping_times[1]);
  double last_stop = MAX(chase->stopping_times[0], chase->stopping_times[1]);
  double seconds = 0;
  for (int i = 0; i < MAX_STEPS; i++) {
    Glimpse now = glimpse(chase, seconds);
    bool touching = carom_discs_touch(now.offset, radii);
    bool closes = touching && carom_world_closes(world, now.offset, now.velocity);
    double distance = carom_vec2_length(now.offset), gap = distance - radii;
    if (closes && (seconds == 0 || gap <= 0))
      return seconds;
    if (seconds >= last_stop || seconds > horizon || distance == 0)
      return INFINITY;
    if (seconds >= first_stop)
      return seconds + meeting_with_resting(world, &now, radii, last_stop - seconds);

    double push = carom_vec2_dot(now.acceleration, now.offset);
    if (chase->drag->law == CAROM_DRAG_SQRT && isfinite(first_stop))
      push = MAX(push, carom_vec2_dot(glimpse(chase, first_stop).acceleration, now.offset));
    double closing = carom_vec2_dot(now.velocity, now.offset) / distance;
    double step = touching && !closes ? leaning_step(world, radii, closing, push / distance)
                                      : safe_step(gap, closing, push / distance);
    if (seconds + step < first_stop && (closes || seconds + step == seconds))
      return seconds + step;
    seconds = MIN(seconds + step, first_stop);
    if (isinf(seconds))
      break;
  }
  return seconds;
}

static double forecast_sliding(const CaromWorld *world, uint32_t a, uint32_t b, double horizon) {
  double start = MAX(world->motions[a].since, world->motions[b].since);
  CaromMotion first = carom_world_project(world, a, start);
  CaromMotion second = carom_world_project(world, b, start);
  const Chase chase = {.drag = &world->setup.drag,
                       .offset = carom_vec2_sub(second.position, first.position),
                       .velocities = {first.velocity, second.velocity},
                       .stopping_times = {carom_world_stopping_time(world, &first),
                                          carom_world_stopping_time(world, &second)}};
  /* Generous, so that rounding cannot hide a meeting at the horizon itself. */
  double limit = horizon * (1 + 1e-9) - start;
  double seconds = sliding_meeting(world, &chase, first.radius + second.radius, limit);
  /* A meeting that is not yet due must come later, or the balls would wait for it for ever. */
  return seconds > 0 && start + seconds == start ? nextafter(start, INFINITY) : start + seconds;
}

double carom_forecast_pair(const CaromWorld *world, uint32_t a, uint32_t b, double horizon) {
  if (carom_world_are_joined(world, a, b))
    return INFINITY;
  if (!world->coasts)
    return forecast_sliding(world, MIN(a, b), MAX(a, b), horizon);
  Encounter it = get_encounter(&world->motions[a], &world->motions[b]);
  return will_meet(&it) ? coasting_meeting(world, &it) : INFINITY;
}

void carom_forecast_first(const CaromWorld *world, uint32_t ball, CaromList *candidates,
                          double *time, uint32_t *partner) {
  uint64_t *others = candidates->items;
  uint32_t count = candidates->length, first_partner = *partner;
  double first_time = *time;
  if (world->coasts) {
    /* Most candidates miss. They are sifted out without a branch, which would be a coin toss. Balls
     * of one body have no relative velocity, and go with them. */
    const CaromMotion own = world->motions[ball];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
      Encounter it = get_encounter(&own, &world->motions[others[i]]);
      others[kept] = others[i];
      kept += will_meet(&it);
    }
    for (uint32_t i = 0; i < kept; i++) {
      Encounter it = get_encounter(&own, &world->motions[others[i]]);
      double meeting = coasting_meeting(world, &it);
      first_partner = meeting < first_time ? (uint32_t)others[i] : first_partner;
      first_time = MIN(meeting, first_time);
    }
  } else {
    for (uint32_t i = 0; i < count; i++) {
      double meeting = carom_forecast_pair(world, ball, (uint32_t)others[i], first_time);
      first_partner = meeting < first_time ? (uint32_t)others[i] : first_partner;
      first_time = MIN(meeting, first_time);
    }
  }
  *time = first_time;
  *partner = first_partner;
}

double carom_forecast_wall(const CaromWorld *world, uint32_t ball, CaromWall wall) {
  const CaromMotion *motion = &world->motions[ball];
  double speed = carom_wall_toward(wall, motion->velocity);
  if (speed <= world->least_closing)
    return INFINITY;
  double gap = carom_wall_distance(&world->setup.table, wall, motion->position) - motion->radius;
  if (gap <= CAROM_TOUCH_TOLERANCE * motion->radius)
    return motion->since;
  if (world->coasts)
    return motion->since + gap / speed;
  return motion->since + time_to_pass(&world->setup.drag, carom_world_stopping_time(world, motion),
                                      gap / speed, LEAST_DEPTH * motion->radius / speed);
}
