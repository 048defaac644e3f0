/* Private to the engine: one time for each ball, and which is the earliest.
 *
 * A tournament tree. A change replays one ball's matches, whose opponents are known beforehand, so
 * unlike a heap it has no branch to mispredict and no load that waits for another. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdint.h>

typedef struct {
  union {
    double time;
    uint64_t bits; /* times are never negative, so they are ordered as their bits are */
  };
  uint64_t ball;
} CaromEntry;

typedef struct {
  /* Node 1 is the final; node k is won by 2k or 2k + 1; ball i enters at n_leaves + i. */
  CaromEntry *nodes;
  uint32_t n_leaves;
} CaromQueue;

/* Every time is infinite. */
void carom_queue_init(CaromQueue *queue, uint32_t n_balls);
void carom_queue_clear(CaromQueue *queue);
size_t carom_queue_get_bytes(const CaromQueue *queue);

void carom_queue_set(CaromQueue *queue, uint32_t ball, double time);

static inline uint32_t carom_queue_first_ball(const CaromQueue *queue) {
  return (uint32_t)queue->nodes[1].ball;
}

/* A ball that will come first within about 2 to the power of `depth` turns, and that the last
 * change to `ball` may have brought that far: the earliest in its part of the tree. */
static inline uint32_t carom_queue_peek(const CaromQueue *queue, uint32_t ball, int depth) {
  uint32_t node = queue->n_leaves + ball;
  int height = 31 - __builtin_clz(node);
  return (uint32_t)queue->nodes[node >> MAX(height - depth, 0)].ball;
}

/* Starts to load the lowest matches of a ball, which are the ones out of cache. */
static inline void carom_queue_prefetch(const CaromQueue *queue, uint32_t ball) {
#pragma GCC unroll 6
  for (int level = 0; level < 6; level++)
    __builtin_prefetch(&queue->nodes[(queue->n_leaves + ball) >> level]);
}

static inline double carom_queue_first_time(const CaromQueue *queue) {
  return queue->nodes[1].time;
}
