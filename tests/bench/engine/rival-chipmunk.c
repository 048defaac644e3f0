#include "rival.h"

#include <chipmunk/chipmunk.h>
#include <glib.h>

#define STEPS_PER_SECOND 60

static void add_shape(cpSpace *space, GPtrArray *shapes, cpShape *shape) {
  cpShapeSetElasticity(shape, 1);
  cpShapeSetFriction(shape, 0);
  g_ptr_array_add(shapes, cpSpaceAddShape(space, shape));
}

/* Thick, so that no disc steps through them. */
static void add_walls(cpSpace *space, GPtrArray *shapes, const CaromTable *table, double half) {
  const cpVect corners[] = {{-half, -half},
                            {table->width + half, -half},
                            {table->width + half, table->height + half},
                            {-half, table->height + half}};
  for (int i = 0; i < 4; i++)
    add_shape(
        space, shapes,
        cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[(i + 1) % 4], half));
}

double rival_run(const CaromSetup *setup, double seconds, RivalIndex index) {
  double start = cpu_seconds(), diameter = 2 * setup->balls[0].radius;
  g_autoptr(GPtrArray) bodies = g_ptr_array_new();
  g_autoptr(GPtrArray) shapes = g_ptr_array_new();
  cpSpace *space = cpSpaceNew();
  cpSpaceSetCollisionSlop(space, diameter / 100);
  if (index == RIVAL_SPATIAL_HASH)
    cpSpaceUseSpatialHash(space, 2 * diameter, 10 * (int)setup->n_balls);
  add_walls(space, shapes, &setup->table, diameter);
  for (const CaromBall *ball = setup->balls; ball < setup->balls + setup->n_balls; ball++) {
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(ball->mass, INFINITY));
    cpBodySetPosition(body, cpv(ball->position.x, ball->position.y));
    cpBodySetVelocity(body, cpv(ball->velocity.x, ball->velocity.y));
    g_ptr_array_add(bodies, body);
    add_shape(space, shapes, cpCircleShapeNew(body, ball->radius, cpvzero));
  }
  for (int step = 0; step < seconds * STEPS_PER_SECOND; step++)
    cpSpaceStep(space, 1.0 / STEPS_PER_SECOND);
  double cost = cpu_seconds() - start;

  cpSpaceFree(space);
  for (guint i = 0; i < shapes->len; i++)
    cpShapeFree(shapes->pdata[i]);
  for (guint i = 0; i < bodies->len; i++)
    cpBodyFree(bodies->pdata[i]);
  return cost;
}
