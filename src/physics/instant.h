/* Private to the engine: the contacts of one moment of exact stepping, and the order in which they
 * are answered: walls first, then the lowest-numbered closing pair, until none closes. */
#pragma once

#include "physics/hit.h"

/* All zeros is an empty instant. */
typedef struct {
  CaromList balls;
  CaromList contacts; /* keys that sort in the order of answering */
  CaromList links;    /* a ball in the high half, one of its contacts' indices in the low; sorted */
  CaromList waiting;  /* a bit for each contact that may be closing */
  uint32_t cursor;    /* no word of `waiting` before this one has a bit set */
  bool begun;         /* until then it is being gathered, and a copy is empty */
  bool eventful;      /* it has had a collision */
  CaromList struck;   /* scratch */
} CaromInstant;

#define CAROM_PAIR_KEY ((uint64_t)1 << 63)

static inline bool carom_instant_ends_with(const CaromInstant *instant, uint64_t key) {
  return instant->contacts.length > 0 &&
         instant->contacts.items[instant->contacts.length - 1] == key;
}

/* Adding a contact twice does no harm. */
static inline void carom_instant_add(CaromInstant *instant, uint64_t key) {
  if (!carom_instant_ends_with(instant, key))
    carom_list_add(&instant->contacts, key);
}
static inline void carom_instant_add_pair(CaromInstant *instant, CaromPair pair) {
  carom_instant_add(instant, CAROM_PAIR_KEY | pair);
}
static inline void carom_instant_add_wall(CaromInstant *instant, uint32_t ball, CaromWall wall) {
  carom_instant_add(instant, (uint64_t)ball << 32 | wall);
}

/* Once the balls and contacts are all there: brings the balls up to the world's time. */
void carom_instant_begin(CaromInstant *instant, CaromWorld *world);

typedef enum {
  CAROM_INSTANT_SETTLED,
  CAROM_INSTANT_HELD, /* as CAROM_HIT_HELD */
  CAROM_INSTANT_PAUSED,
} CaromInstantState;

CaromInstantState carom_instant_settle(CaromInstant *instant, CaromShift *shift);

/* Makes it empty, and keeps its memory. */
static inline void carom_instant_end(CaromInstant *instant) {
  instant->begun = false;
  instant->balls.length = instant->contacts.length = 0;
  instant->links.length = instant->waiting.length = 0;
}

void carom_instant_copy(CaromInstant *copy, const CaromInstant *instant);
void carom_instant_clear(CaromInstant *instant);
size_t carom_instant_get_bytes(const CaromInstant *instant);
