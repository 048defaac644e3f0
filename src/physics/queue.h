/* Private to the engine: one time for each ball, and which is the earliest.
 *
 * A calendar. Time is cut into days of a few dozen entries, and a later day is an unsorted ring, so
 * most changes cost the same however many balls there are. Only the present day is put in order, by
 * a tournament tree. Its matches have no branch to mispredict, and it stays quick if a day turns
 * out to hold every ball. The length of a day follows the run, and never affects the order. */
#pragma once

#include "physics/list.h"

#include <math.h>

typedef struct {
  union {
    double time;
    uint64_t bits; /* times are never negative, so they are ordered as their bits are */
  };
  uint64_t ball;
} CaromEntry;

/* A place in a ring. A ball with no ring is its own `next`; so is one in the tree, and `previous`
 * then tells its seat. */
typedef struct {
  double time;
  uint32_t next, previous;
} CaromLink;

typedef struct {
  uint32_t n_balls, n_entries;
  CaromLink *links; /* the balls, then the head of each ring; day d shares ring d mod n_rings */
  uint32_t n_rings;
  double origin, days_per_second;
  int64_t today;
  uint64_t waste; /* steps that better days would have saved */

  CaromEntry *nodes; /* node 1 is the final, k is won by 2k or 2k + 1, and the seats come last */
  uint32_t n_seats, n_taken; /* seats are taken in order, and given back when the tree is rebuilt */
  uint32_t n_seated;
  CaromList arrivals; /* the balls that the present day began with, for the user to empty */
} CaromQueue;

/* Every time is infinite. */
void carom_queue_init(CaromQueue *queue, uint32_t n_balls);
void carom_queue_clear(CaromQueue *queue);
size_t carom_queue_get_bytes(const CaromQueue *queue);

void carom_queue_set(CaromQueue *queue, uint32_t ball, double time);

static inline void carom_queue_prefetch(const CaromQueue *queue, uint32_t ball) {
  __builtin_prefetch(&queue->links[ball]);
}

static inline uint32_t carom_queue_first_ball(const CaromQueue *queue) {
  return (uint32_t)queue->nodes[1].ball;
}

static inline double carom_queue_first_time(const CaromQueue *queue) {
  return queue->nodes[1].time;
}
