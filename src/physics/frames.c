#include "physics/frames.h"

#include "physics/method.h"

#define FRAME_SLACK 1e-9     /* time t shows frame floor(t·rate + this) */
#define CREEPING_SPEED 0.006 /* the billiards post's 0.01 pixels a frame, below which it stops */
#define FRAMES_PER_TREE 16
#define MOST_FRAMES 100000000

#define TICKS_PER_BALL 2
#define TICKS_PER_SEARCH 32

typedef enum { PHASE_COMPLETE, PHASE_HELD, PHASE_PAUSED } Progress;

static double frame_at(const CaromWorld *world, double time) {
  return floor(time * world->setup.frames.rate + FRAME_SLACK);
}

static double time_of_frame(const CaromWorld *world, uint64_t frame) {
  double time = (double)frame / world->setup.frames.rate;
  while (frame_at(world, time) < (double)frame)
    time = nextafter(time, INFINITY);
  return time;
}

static CaromDisc get_disc(uint32_t ball, const void *data) {
  const CaromBallMotion *motion = &((const CaromWorld *)data)->motions[ball];
  return (CaromDisc){motion->position, motion->radius};
}

/* Springs that merely touch go off in the first frame, whatever the contact distance. */
static bool reaches_for_springs(const CaromFrames *frames, const CaromWorld *world) {
  return frames->count == 0 && world->loaded && world->setup.method->obeys_restitution;
}

static void prepare_tree(CaromFrames *frames, CaromWorld *world) {
  if (!frames->tree || frames->count >= frames->tree_made + FRAMES_PER_TREE) {
    carom_disc_tree_free(frames->tree);
    frames->tree = carom_disc_tree_new(world->setup.n_balls, get_disc, world);
    frames->tree_made = frames->count;
    world->ticks += (uint64_t)world->setup.n_balls * TICKS_PER_SEARCH;
  } else if (frames->tree_fitted != frames->count) {
    carom_disc_tree_refit(frames->tree, get_disc, world);
  }
  frames->tree_fitted = frames->count;
}

static bool are_within(const CaromWorld *world, uint32_t a, uint32_t b, double reach) {
  const CaromBallMotion *first = &world->motions[a], *second = &world->motions[b];
  return carom_vec2_distance(first->position, second->position) <
         reach * (first->radius + second->radius);
}

/* Balls at the very contact distance, however it rounds, are not nearer than it. They do not start
 * a collision, but they do belong to a group. */
static bool are_in_contact(const CaromFrames *frames, const CaromWorld *world, uint32_t a,
                           uint32_t b) {
  return are_within(world, a, b, world->setup.frames.contact * (1 - CAROM_TOUCH_TOLERANCE)) ||
         (reaches_for_springs(frames, world) && carom_world_spring(world, a, b) > 0 &&
          are_within(world, a, b, 1 + CAROM_TOUCH_TOLERANCE));
}

static void search(const CaromFrames *frames, CaromWorld *world, uint32_t ball, double reach,
                   uint32_t first, CaromList *found) {
  carom_disc_tree_search(frames->tree, get_disc(ball, world), reach * (1 + CAROM_TOUCH_TOLERANCE),
                         first, found);
  world->ticks += TICKS_PER_SEARCH + (uint64_t)found->length * TICKS_PER_BALL;
}

typedef struct {
  const CaromFrames *frames;
  CaromWorld *world;
} Surroundings;

static void find_contacts(uint32_t ball, CaromList *found, void *data) {
  const Surroundings *around = data;
  search(around->frames, around->world, ball, around->world->setup.frames.contact, 0, found);
}

static bool is_moving(const CaromWorld *world, uint32_t ball) {
  return world->motions[ball].velocity.x != 0 || world->motions[ball].velocity.y != 0;
}

static CaromHit answer_pair(CaromFrames *frames, CaromShift *shift, uint32_t a, uint32_t b) {
  CaromWorld *world = shift->world;
  CaromPair pair = carom_pair(a, b);
  if (!are_in_contact(frames, world, a, b))
    return CAROM_HIT_NONE;
  if (world->setup.method->tests_closing) {
    Surroundings around = {frames, world};
    return carom_hit_is_due(world, pair)
               ? carom_hit_contact(shift, pair, find_contacts, &around, &frames->struck)
               : CAROM_HIT_NONE;
  }
  uint32_t at = carom_list_find(&frames->latched, pair);
  bool latched = at < frames->latched.length && frames->latched.items[at] == pair;
  bool acts = !latched && (is_moving(world, a) || is_moving(world, b));
  CaromHit hit = acts ? carom_hit_pair(shift, pair) : CAROM_HIT_NONE;
  if (world->setup.frames.latch && hit != CAROM_HIT_HELD)
    carom_list_add(&frames->overlapping, pair);
  return hit;
}

static Progress answer_pairs(CaromFrames *frames, CaromShift *shift) {
  CaromWorld *world = shift->world;
  if (!world->setup.method->respond)
    return PHASE_COMPLETE;
  prepare_tree(frames, world);
  double reach = MAX(world->setup.frames.contact, reaches_for_springs(frames, world) ? 1 : 0);
  while (frames->ball + 1 < world->setup.n_balls) {
    search(frames, world, frames->ball, reach, MAX(frames->other, frames->ball + 1),
           &frames->found);
    for (uint32_t i = 0; i < frames->found.length; i++) {
      frames->other = (uint32_t)frames->found.items[i];
      if (answer_pair(frames, shift, frames->ball, frames->other) == CAROM_HIT_HELD)
        return PHASE_HELD;
      frames->other++;
      if (carom_shift_is_over(shift))
        return PHASE_PAUSED;
    }
    frames->ball++;
    frames->other = 0;
    if (carom_shift_is_over(shift))
      return PHASE_PAUSED;
  }
  return PHASE_COMPLETE;
}

static bool would_pass_wall(const CaromWorld *world, uint32_t ball, CaromWall wall) {
  const CaromBallMotion *motion = &world->motions[ball];
  double rate = world->setup.frames.rate;
  CaromVec2 next = {motion->position.x + motion->velocity.x / rate,
                    motion->position.y + motion->velocity.y / rate};
  double margin = world->setup.frames.walls == CAROM_WALLS_AT_EDGE ? motion->radius : 0;
  /* An edge that lands on the wall is not past it, whichever way it rounds. */
  return carom_wall_distance(&world->setup.table, wall, next) - margin <
         -CAROM_TOUCH_TOLERANCE * motion->radius;
}

static Progress answer_walls(CaromFrames *frames, CaromShift *shift) {
  const CaromWorld *world = shift->world;
  for (; world->setup.table.walls && frames->ball < world->setup.n_balls; frames->ball++) {
    for (; frames->other < 2; frames->other++) {
      CaromWall wall = carom_wall_ahead(world->motions[frames->ball].velocity, frames->other == 0);
      if (would_pass_wall(world, frames->ball, wall) &&
          carom_hit_wall(shift, frames->ball, wall) == CAROM_HIT_HELD)
        return PHASE_HELD;
    }
    frames->other = 0;
  }
  return PHASE_COMPLETE;
}

static CaromVec2 apply_drag(const CaromDrag *drag, double rate, CaromVec2 velocity) {
  double speed = carom_vec2_length(velocity);
  bool square_root = drag->law == CAROM_DRAG_SQRT;
  double deceleration = square_root ? drag->strength * sqrt(speed) : drag->strength;
  double factor = speed > 0 ? 1 - deceleration / (speed * rate) : 0;
  double least = square_root ? CREEPING_SPEED : 0;
  return carom_vec2(factor > 0 && fabs(velocity.x) >= least ? velocity.x * factor : 0,
                    factor > 0 && fabs(velocity.y) >= least ? velocity.y * factor : 0);
}

static void move_balls(CaromWorld *world) {
  double rate = world->setup.frames.rate;
  for (uint32_t i = 0; i < world->setup.n_balls; i++) {
    CaromBallMotion *motion = &world->motions[i];
    motion->position.x += motion->velocity.x / rate;
    motion->position.y += motion->velocity.y / rate;
    if (world->setup.drag.law == CAROM_DRAG_NONE)
      continue;
    CaromVec2 slowed = apply_drag(&world->setup.drag, rate, motion->velocity);
    carom_ledger_book(&world->ledger, CAROM_OWNER_DRAG, world->masses[i], motion->velocity, slowed);
    motion->velocity = slowed;
  }
  world->ticks += TICKS_PER_BALL * ((uint64_t)world->setup.n_balls + 4);
}

static void enter_phase(CaromFrames *frames, CaromFramePhase phase) {
  frames->phase = phase;
  frames->ball = frames->other = 0;
}

static Progress run_frame(CaromFrames *frames, CaromShift *shift) {
  if (frames->phase == CAROM_FRAME_DONE)
    enter_phase(frames, CAROM_FRAME_PAIRS);
  if (frames->phase == CAROM_FRAME_PAIRS) {
    Progress progress = answer_pairs(frames, shift);
    if (progress != PHASE_COMPLETE)
      return progress;
    CaromList spare = frames->latched;
    frames->latched = frames->overlapping;
    frames->overlapping = spare;
    frames->overlapping.length = 0;
    enter_phase(frames, CAROM_FRAME_WALLS);
  }
  if (answer_walls(frames, shift) == PHASE_HELD)
    return PHASE_HELD;
  move_balls(shift->world);
  frames->count++;
  enter_phase(frames, CAROM_FRAME_DONE);
  return PHASE_COMPLETE;
}

bool carom_frames_advance(CaromFrames *frames, CaromShift *shift, double until) {
  CaromWorld *world = shift->world;
  while ((double)frames->count < frame_at(world, until)) {
    if (carom_shift_is_over(shift))
      return false;
    if (frames->count == MOST_FRAMES) {
      world->status = CAROM_RUN_OUT_OF_FRAMES;
      world->time = MAX(world->time, time_of_frame(world, frames->count));
      return true;
    }
    shift->frame = frames->count + 1;
    shift->time = time_of_frame(world, shift->frame);
    world->time = MIN(shift->time, until);
    Progress progress = run_frame(frames, shift);
    if (world->status != CAROM_RUN_OK)
      world->time = shift->time;
    if (progress != PHASE_COMPLETE)
      return progress == PHASE_HELD;
  }
  world->time = until;
  return true;
}

void carom_frames_copy(CaromFrames *copy, const CaromFrames *frames) {
  *copy = (CaromFrames){.count = frames->count,
                        .phase = frames->phase,
                        .ball = frames->ball,
                        .other = frames->other,
                        .latched = carom_list_copy(&frames->latched),
                        .overlapping = carom_list_copy(&frames->overlapping)};
}

void carom_frames_clear(CaromFrames *frames) {
  carom_list_clear(&frames->latched);
  carom_list_clear(&frames->overlapping);
  carom_list_clear(&frames->found);
  carom_list_clear(&frames->struck);
  carom_disc_tree_free(frames->tree);
}

size_t carom_frames_get_bytes(const CaromFrames *frames) {
  return carom_list_get_bytes(&frames->latched) + carom_list_get_bytes(&frames->overlapping) +
         carom_list_get_bytes(&frames->found) + carom_list_get_bytes(&frames->struck) +
         (frames->tree ? carom_disc_tree_get_bytes(frames->tree) : 0);
}
