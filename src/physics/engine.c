#include "physics/engine.h"

#include "physics/frames.h"
#include "physics/schedule.h"

struct CaromEngine {
  CaromWorld world;
  CaromInstant instant;    /* exact stepping: the moment being answered, if it has balls */
  CaromSchedule *schedule; /* exact stepping: made when first needed */
  CaromFrames frames;
};

CaromEngine *carom_engine_new(const CaromSetup *setup) {
  CaromEngine *engine = g_new0(CaromEngine, 1);
  carom_world_init(&engine->world, setup);
  return engine;
}

CaromEngine *carom_engine_copy(const CaromEngine *engine) {
  CaromEngine *copy = g_new0(CaromEngine, 1);
  carom_world_copy(&copy->world, &engine->world);
  carom_instant_copy(&copy->instant, &engine->instant);
  carom_frames_copy(&copy->frames, &engine->frames);
  return copy;
}

void carom_engine_free(CaromEngine *engine) {
  if (!engine)
    return;
  carom_world_clear(&engine->world);
  carom_instant_clear(&engine->instant);
  carom_schedule_free(engine->schedule);
  carom_frames_clear(&engine->frames);
  g_free(engine);
}

size_t carom_engine_get_bytes(const CaromEngine *engine) {
  return sizeof *engine + carom_world_get_bytes(&engine->world) +
         carom_instant_get_bytes(&engine->instant) + carom_frames_get_bytes(&engine->frames) +
         (engine->schedule ? carom_schedule_get_bytes(engine->schedule) : 0);
}

static bool advance_exactly(CaromEngine *engine, CaromShift *shift, double until) {
  CaromWorld *world = &engine->world;
  CaromInstant *instant = &engine->instant;
  do {
    if (!instant->begun) {
      if (!engine->schedule)
        engine->schedule = carom_schedule_new(world);
      CaromScheduleState search = carom_schedule_search(engine->schedule, shift, until, instant);
      if (search != CAROM_SCHEDULE_FOUND)
        return search == CAROM_SCHEDULE_CLEAR;
      carom_instant_begin(instant, world);
    }
    CaromInstantState state = carom_instant_settle(instant, shift);
    if (state != CAROM_INSTANT_SETTLED)
      return state == CAROM_INSTANT_HELD;
    if (engine->schedule)
      carom_schedule_update(engine->schedule, shift, &instant->balls);
    carom_instant_end(instant);
  } while (!carom_shift_is_over(shift));
  return false;
}

bool carom_engine_advance(CaromEngine *engine, const CaromAdvance *advance) {
  CaromWorld *world = &engine->world;
  if (world->status != CAROM_RUN_OK)
    return true;
  uint64_t work = MIN(advance->work, (UINT64_MAX - world->ticks) / CAROM_TICKS_PER_WORK);
  CaromShift shift = {
      .world = world, .advance = advance, .last_tick = world->ticks + work * CAROM_TICKS_PER_WORK};
  double until = MAX(advance->until, world->time);
  return world->setup.stepping == CAROM_STEPPING_EXACT
             ? advance_exactly(engine, &shift, until)
             : carom_frames_advance(&engine->frames, &shift, until);
}

double carom_engine_get_time(const CaromEngine *engine) {
  return engine->world.time;
}

CaromRunStatus carom_engine_get_status(const CaromEngine *engine) {
  return engine->world.status;
}

uint64_t carom_engine_get_work(const CaromEngine *engine) {
  return engine->world.ticks / CAROM_TICKS_PER_WORK;
}

void carom_engine_read(const CaromEngine *engine, CaromBallState *balls, CaromTotals *totals) {
  carom_world_read(&engine->world, balls, totals);
}
