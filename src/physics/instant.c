#include "physics/instant.h"

#define WORD_BITS 64
#define TICKS_PER_CONTACT 2

static bool is_pair(uint64_t key) {
  return key & CAROM_PAIR_KEY;
}

static void wake_contact(CaromInstant *instant, uint32_t index) {
  instant->waiting.items[index / WORD_BITS] |= (uint64_t)1 << index % WORD_BITS;
  instant->cursor = MIN(instant->cursor, index / WORD_BITS);
}

static void link_contacts(CaromInstant *instant) {
  for (uint32_t i = 0; i < instant->contacts.length; i++) {
    uint64_t key = instant->contacts.items[i];
    carom_list_add(&instant->links, (uint64_t)carom_pair_first(key & ~CAROM_PAIR_KEY) << 32 | i);
    if (is_pair(key))
      carom_list_add(&instant->links, (uint64_t)carom_pair_second(key) << 32 | i);
  }
  carom_list_sort(&instant->links);
}

void carom_instant_begin(CaromInstant *instant, CaromWorld *world) {
  /* Drag is booked in the order of the balls' numbers, not in that in which they were found. */
  if (!world->coasts)
    carom_list_sort(&instant->balls);
  for (uint32_t i = 0; i < instant->balls.length; i++)
    carom_world_catch_up(world, (uint32_t)instant->balls.items[i]);
  /* Nearly every instant has one contact, which needs neither order nor links. */
  if (instant->contacts.length > 1) {
    carom_list_sort(&instant->contacts);
    link_contacts(instant);
  }
  for (uint32_t i = 0; i < instant->contacts.length; i += WORD_BITS) {
    uint32_t n_bits = MIN(instant->contacts.length - i, WORD_BITS);
    carom_list_add(&instant->waiting, UINT64_MAX >> (WORD_BITS - n_bits));
  }
  instant->cursor = 0;
  instant->begun = true;
  instant->eventful = false;
}

typedef struct {
  const uint64_t *next, *end;
} Links;

static Links get_links(const CaromInstant *instant, uint32_t ball) {
  const CaromList *links = &instant->links;
  return (Links){links->items + carom_list_find(links, (uint64_t)ball << 32),
                 links->items + carom_list_find(links, (uint64_t)(ball + 1) << 32)};
}

static void find_contacts(uint32_t ball, CaromList *found, void *data) {
  const CaromInstant *instant = data;
  for (Links links = get_links(instant, ball); links.next < links.end; links.next++) {
    uint64_t key = instant->contacts.items[(uint32_t)*links.next];
    if (is_pair(key))
      carom_list_add(found,
                     carom_pair_first(key & ~CAROM_PAIR_KEY) ^ carom_pair_second(key) ^ ball);
  }
}

/* Any contact of a body that was struck may now be closing. */
static void wake_struck(CaromInstant *instant, CaromWorld *world) {
  if (instant->links.length == 0)
    return;
  for (uint32_t i = 0; i < instant->struck.length; i++) {
    uint32_t first = (uint32_t)instant->struck.items[i], ball = first;
    do {
      for (Links links = get_links(instant, ball); links.next < links.end; links.next++)
        wake_contact(instant, (uint32_t)*links.next);
      world->ticks += TICKS_PER_CONTACT * 4UL;
      ball = carom_world_next_joined(world, ball);
    } while (ball != first);
  }
}

static CaromHit answer(CaromInstant *instant, CaromShift *shift, uint64_t key) {
  CaromPair pair = key & ~CAROM_PAIR_KEY;
  if (!is_pair(key)) {
    instant->struck.length = 0;
    carom_list_add(&instant->struck, carom_pair_first(key));
    return carom_hit_wall(shift, carom_pair_first(key), carom_pair_second(key));
  }
  if (!carom_hit_is_due(shift->world, pair))
    return CAROM_HIT_NONE;
  return carom_hit_contact(shift, pair, instant->contacts.length > 1 ? find_contacts : NULL,
                           instant, &instant->struck);
}

CaromInstantState carom_instant_settle(CaromInstant *instant, CaromShift *shift) {
  CaromWorld *world = shift->world;
  shift->time = world->time;
  for (bool progressed = false; instant->cursor < instant->waiting.length;) {
    uint64_t *word = &instant->waiting.items[instant->cursor];
    if (*word == 0) {
      instant->cursor++;
      continue;
    }
    if (progressed && carom_shift_is_over(shift))
      return CAROM_INSTANT_PAUSED;
    progressed = true;
    uint32_t index = instant->cursor * WORD_BITS + (uint32_t)__builtin_ctzll(*word);
    CaromHit hit = answer(instant, shift, instant->contacts.items[index]);
    if (hit == CAROM_HIT_HELD)
      return CAROM_INSTANT_HELD;
    world->ticks += TICKS_PER_CONTACT;
    *word &= *word - 1;
    if (hit == CAROM_HIT_DONE) {
      instant->eventful = true;
      wake_struck(instant, world);
    }
  }
  /* Meetings that come to nothing must not go on for ever either. */
  if (!instant->eventful)
    carom_hit_charge(world, 0);
  return world->status == CAROM_RUN_OK ? CAROM_INSTANT_SETTLED : CAROM_INSTANT_HELD;
}

void carom_instant_copy(CaromInstant *copy, const CaromInstant *instant) {
  if (!instant->begun) {
    *copy = (CaromInstant){0};
    return;
  }
  *copy = (CaromInstant){.balls = carom_list_copy(&instant->balls),
                         .contacts = carom_list_copy(&instant->contacts),
                         .links = carom_list_copy(&instant->links),
                         .waiting = carom_list_copy(&instant->waiting),
                         .cursor = instant->cursor,
                         .begun = true,
                         .eventful = instant->eventful};
}

void carom_instant_clear(CaromInstant *instant) {
  carom_list_clear(&instant->balls);
  carom_list_clear(&instant->contacts);
  carom_list_clear(&instant->links);
  carom_list_clear(&instant->waiting);
  carom_list_clear(&instant->struck);
}

size_t carom_instant_get_bytes(const CaromInstant *instant) {
  return carom_list_get_bytes(&instant->balls) + carom_list_get_bytes(&instant->contacts) +
         carom_list_get_bytes(&instant->links) + carom_list_get_bytes(&instant->waiting) +
         carom_list_get_bytes(&instant->struck);
}
