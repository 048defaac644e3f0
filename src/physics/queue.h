/* Private to the engine: one time for each ball, and which is the earliest.
 *
 * A tournament tree. A change replays one ball's matches, whose opponents are known beforehand, so
 * unlike a heap it has no branch to mispredict and no load that waits for another. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdint.h>

typedef struct {
  /* Node 1 is the final; node k is won by 2k or 2k + 1; ball i enters at n_leaves + i. Times are
   * never negative, so they are ordered as their bits are. */
  uint64_t *times;
  uint32_t *winners;
  uint32_t n_leaves;
} CaromQueue;

/* Every time is infinite. */
void carom_queue_init(CaromQueue *queue, uint32_t n_balls);
void carom_queue_clear(CaromQueue *queue);
size_t carom_queue_get_bytes(const CaromQueue *queue);

void carom_queue_set(CaromQueue *queue, uint32_t ball, double time);

static inline uint32_t carom_queue_first_ball(const CaromQueue *queue) {
  return queue->winners[1];
}

static inline double carom_queue_first_time(const CaromQueue *queue) {
  union {
    uint64_t bits;
    double time;
  } first = {queue->times[1]};
  return first.time;
}
