#include "physics/queue.h"

/* Rivals share a cache line. */
#define ALIGNMENT (2 * sizeof(CaromEntry))

void carom_queue_init(CaromQueue *queue, uint32_t n_balls) {
  queue->n_leaves = MAX(n_balls, 1);
  queue->nodes = g_aligned_alloc(queue->n_leaves, 2 * sizeof(CaromEntry), ALIGNMENT);
  for (uint32_t node = 0; node < 2 * queue->n_leaves; node++)
    queue->nodes[node] = (CaromEntry){.time = INFINITY, .ball = node % queue->n_leaves};
}

void carom_queue_clear(CaromQueue *queue) {
  g_aligned_free(queue->nodes);
}

size_t carom_queue_get_bytes(const CaromQueue *queue) {
  return 2 * sizeof(CaromEntry) * queue->n_leaves;
}

void carom_queue_set(CaromQueue *queue, uint32_t ball, double time) {
  queue->nodes[queue->n_leaves + ball].time = time > 0 ? time : 0;
  /* Nodes are addressed in bytes, which saves the loop two shifts. */
  char *nodes = (char *)queue->nodes;
  size_t at = (queue->n_leaves + ball) * sizeof(CaromEntry);
  uint64_t bits = queue->nodes[queue->n_leaves + ball].bits, winner = ball;
  while (at > sizeof(CaromEntry)) {
    CaromEntry rival = *(CaromEntry *)(nodes + (at ^ sizeof(CaromEntry)));
    /* Spelt with a mask, or the compiler brings the branch back. */
    winner ^= (winner ^ rival.ball) & -(uint64_t)(rival.bits < bits);
    bits = MIN(bits, rival.bits);
    at = at / 2 & -sizeof(CaromEntry);
    *(CaromEntry *)(nodes + at) = (CaromEntry){.bits = bits, .ball = winner};
  }
}
