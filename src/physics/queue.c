#include "physics/queue.h"

static uint64_t get_bits(double time) {
  union {
    double time;
    uint64_t bits;
  } value = {time > 0 ? time : 0};
  return value.bits;
}

void carom_queue_init(CaromQueue *queue, uint32_t n_balls) {
  queue->n_leaves = MAX(n_balls, 1);
  size_t n_nodes = 2 * (size_t)queue->n_leaves;
  queue->times = g_new(uint64_t, n_nodes);
  queue->winners = g_new0(uint32_t, n_nodes);
  for (size_t node = 0; node < n_nodes; node++)
    queue->times[node] = get_bits(INFINITY);
  for (uint32_t ball = 0; ball < n_balls; ball++)
    queue->winners[queue->n_leaves + ball] = ball;
}

void carom_queue_clear(CaromQueue *queue) {
  g_free(queue->times);
  g_free(queue->winners);
}

size_t carom_queue_get_bytes(const CaromQueue *queue) {
  return 2 * (size_t)queue->n_leaves * (sizeof(uint64_t) + sizeof(uint32_t));
}

void carom_queue_set(CaromQueue *queue, uint32_t ball, double time) {
  uint64_t *times = queue->times, bits = get_bits(time);
  uint32_t *winners = queue->winners;
  size_t node = queue->n_leaves + ball;
  times[node] = bits;
  while (node > 1) {
    uint64_t rival_bits = times[node ^ 1];
    uint32_t loses = -(uint32_t)(rival_bits < bits);
    ball ^= (ball ^ winners[node ^ 1]) & loses;
    bits = MIN(bits, rival_bits);
    node /= 2;
    times[node] = bits;
    winners[node] = ball;
  }
}
