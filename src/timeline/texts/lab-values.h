/* How the names in fields get their values: one table for each lab. */
#pragma once

#include "scene/texts/fields.h"
#include "scene/view.h"
#include "timeline/texts/value.h"

typedef enum {
  CAROM_AT_START,
  CAROM_AT_BEFORE, /* just before a collision between balls */
  CAROM_AT_AFTER,
  CAROM_AT_WALL, /* just after a collision with a wall */
  CAROM_AT_BEFORE_WALL,
  CAROM_AT_CONTACT, /* these are the track's named events, in the order of CaromEventKind */
  CAROM_AT_COMMON_VELOCITY,
  CAROM_AT_SEPARATION,
  CAROM_AT_TURN,
  CAROM_AT_REST,
  CAROM_AT_END,
} CaromTimePoint;

/* Where and when a name is read. */
typedef struct {
  uint32_t panel;
  CaromTimePoint point;
  uint32_t collision; /* from 1: which of its kind, but for the start and the end */
} CaromFieldScope;

typedef struct {
  const CaromScene *scene;
  CaromView view;
  GHashTable *found; /* what the lab has worked out so far, under keys of its own; both g_free()d */
} CaromValueSource;

typedef struct {
  bool (*get_value)(CaromValueSource *source, CaromValueName name, CaromFieldScope scope,
                    CaromFieldValue *value, GError **error);
  int (*get_digits)(const CaromView *view);
} CaromLabValues;

extern const CaromLabValues carom_collision_values, carom_maze_values;
