#include "physics/engine.h"

#include "physics/engines/world.h"

const char *const carom_stepping_ids[] = {"exact", "frames", NULL};

extern const CaromEngineClass carom_frame_engine, carom_track_engine, carom_exact_engine;

/* The first that accepts a setup runs it. */
static const CaromEngineClass *const classes[] = {&carom_frame_engine, &carom_track_engine,
                                                  &carom_exact_engine};

struct CaromEngine {
  const CaromEngineClass *class;
  CaromWorld world;
  void *state;
};

static CaromEngine *allocate(const CaromEngineClass *class) {
  CaromEngine *engine = g_new(CaromEngine, 1);
  *engine = (CaromEngine){.class = class, .state = g_malloc0(class->state_size)};
  return engine;
}

CaromEngine *carom_engine_new(const CaromSetup *setup) {
  size_t row = 0;
  while (row + 1 < G_N_ELEMENTS(classes) && !classes[row]->accepts(setup))
    row++;
  CaromEngine *engine = allocate(classes[row]);
  carom_world_init(&engine->world, setup, classes[row]->event_driven);
  if (engine->class->start)
    engine->class->start(engine->state, &engine->world);
  return engine;
}

CaromEngine *carom_engine_copy(const CaromEngine *engine) {
  CaromEngine *copy = allocate(engine->class);
  carom_world_copy(&copy->world, &engine->world);
  engine->class->copy(copy->state, engine->state);
  return copy;
}

void carom_engine_free(CaromEngine *engine) {
  if (!engine)
    return;
  carom_world_clear(&engine->world);
  engine->class->clear(engine->state);
  g_free(engine->state);
  g_free(engine);
}

size_t carom_engine_get_bytes(const CaromEngine *engine) {
  return sizeof *engine + carom_world_get_bytes(&engine->world) + engine->class->state_size +
         engine->class->get_bytes(engine->state);
}

/* Until the guard would act, a plain track runs on the exact engine like any table. */
static void hand_over(CaromEngine *engine) {
  engine->class->clear(engine->state);
  g_free(engine->state);
  engine->class = &carom_track_engine;
  engine->state = g_malloc0(engine->class->state_size);
  engine->class->start(engine->state, &engine->world);
  engine->world.hands_over = false;
}

bool carom_engine_advance(CaromEngine *engine, const CaromAdvance *advance) {
  CaromWorld *world = &engine->world;
  if (world->status != CAROM_RUN_OK)
    return true;
  uint64_t work = MIN(advance->work, (UINT64_MAX - world->ops) / CAROM_OPS_PER_WORK);
  world->advance = advance;
  world->ops_limit = world->ops + work * CAROM_OPS_PER_WORK;
  double until = MAX(advance->until, world->time);
  bool arrived = engine->class->advance(engine->state, world, until);
  if (!world->hands_over || world->status != CAROM_RUN_OK)
    return arrived;
  hand_over(engine);
  return engine->class->advance(engine->state, world, until);
}

double carom_engine_get_time(const CaromEngine *engine) {
  return engine->world.time;
}

CaromRunStatus carom_engine_get_status(const CaromEngine *engine) {
  return engine->world.status;
}

uint64_t carom_engine_get_work(const CaromEngine *engine) {
  return engine->world.ops / CAROM_OPS_PER_WORK;
}

void carom_engine_read(const CaromEngine *engine, CaromBallState *balls, CaromTotals *totals) {
  if (engine->class->read)
    engine->class->read(engine->state, &engine->world, balls, totals);
  else
    carom_world_read(&engine->world, balls, totals);
}

bool carom_engine_read_track(const CaromEngine *engine, CaromTrackState *track) {
  if (engine->class->read_track)
    engine->class->read_track(engine->state, &engine->world, track);
  return engine->class->read_track != NULL;
}
