#include "physics/queue.h"

#include <stdbool.h>

#define ENTRIES_PER_DAY 20
#define MOST_FOR_ONE_DAY 128 /* entries that need no calendar */
#define SPARE_SEATS 3
#define SAMPLES 128
#define LAST_DAY 0x1p62
#define SEATED 0x80000000U

static const CaromEntry NOBODY = {.time = INFINITY};

static inline int64_t get_day(const CaromQueue *queue, double time) {
  double days = (time - queue->origin) * queue->days_per_second;
  return (int64_t)CLAMP(days, 0, LAST_DAY);
}

static inline uint32_t get_head(const CaromQueue *queue, int64_t day) {
  return queue->n_balls + ((uint32_t)day & (queue->n_rings - 1));
}

static inline void set_link(CaromLink *link, uint32_t next, uint32_t previous) {
  link->next = next;
  link->previous = previous;
}

static inline void link_ball(CaromLink *links, uint32_t ball, uint32_t head) {
  uint32_t next = links[head].next;
  set_link(&links[ball], next, head);
  links[next].previous = links[head].next = ball;
}

static inline void unlink_ball(CaromLink *links, uint32_t ball) {
  CaromLink link = links[ball];
  links[link.previous].next = link.next;
  links[link.next].previous = link.previous;
}

static inline CaromEntry play(CaromEntry a, CaromEntry b) {
  /* Spelt with a mask, or the compiler brings the branch back. */
  return (CaromEntry){.bits = MIN(a.bits, b.bits),
                      .ball = a.ball ^ ((a.ball ^ b.ball) & -(uint64_t)(b.bits < a.bits))};
}

static inline void replay(CaromEntry *nodes, size_t seat, CaromEntry winner) {
  nodes[seat] = winner;
  for (size_t node = seat; node > 1; node /= 2) {
    winner = play(winner, nodes[node ^ 1]);
    nodes[node / 2] = winner;
  }
}

/* A new tree of the arrivals, with at least `spare` seats left. */
static void seat_arrivals(CaromQueue *queue, uint32_t spare) {
  uint32_t count = queue->arrivals.length, n_seats = 1U << g_bit_storage(count + spare - 1);
  CaromEntry *nodes = queue->nodes;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t ball = (uint32_t)queue->arrivals.items[i];
    nodes[n_seats + i] = (CaromEntry){.time = queue->links[ball].time, .ball = ball};
    set_link(&queue->links[ball], ball, SEATED | (n_seats + i));
  }
  for (uint32_t i = count; i < n_seats; i++)
    nodes[n_seats + i] = NOBODY;
  for (size_t node = n_seats - 1; node > 0; node--)
    nodes[node] = play(nodes[2 * node], nodes[2 * node + 1]);
  queue->n_seats = n_seats;
  queue->n_taken = queue->n_seated = count;
}

/* From a sample of the entries: the pace at which the earliest eighth of them come up. */
static double choose_days_per_second(const CaromQueue *queue, const CaromList *balls) {
  if (balls->length <= MOST_FOR_ONE_DAY)
    return 0;
  g_auto(CaromList) sample = {0};
  for (uint32_t i = 0; i < balls->length; i += balls->length / SAMPLES)
    carom_list_add(&sample, (CaromEntry){.time = queue->links[balls->items[i]].time}.bits);
  carom_list_sort(&sample);
  double span = (CaromEntry){.bits = sample.items[sample.length / 8]}.time - queue->origin;
  double pace = balls->length / (8.0 * ENTRIES_PER_DAY * span);
  return isfinite(pace) ? pace : 0;
}

/* Starts the calendar afresh at the earliest entry. */
static __attribute__((noinline)) void lay_out(CaromQueue *queue) {
  g_auto(CaromList) balls = {0};
  queue->origin = INFINITY;
  for (uint32_t ball = 0; ball < queue->n_balls; ball++) {
    queue->origin = MIN(queue->origin, queue->links[ball].time);
    if (queue->links[ball].time < INFINITY)
      carom_list_add(&balls, ball);
  }
  for (uint32_t i = 0; i < queue->n_balls + queue->n_rings; i++)
    set_link(&queue->links[i], i, i);
  queue->origin = balls.length > 0 ? queue->origin : 0;
  queue->days_per_second = choose_days_per_second(queue, &balls);
  queue->today = 0;
  queue->waste = queue->arrivals.length = 0;
  for (uint32_t i = 0; i < balls.length; i++) {
    uint32_t ball = (uint32_t)balls.items[i];
    int64_t day = get_day(queue, queue->links[ball].time);
    if (day == 0)
      carom_list_add(&queue->arrivals, ball);
    else
      link_ball(queue->links, ball, get_head(queue, day));
  }
  seat_arrivals(queue, SPARE_SEATS);
}

static bool is_wasteful(const CaromQueue *queue) {
  return queue->waste > 2 * (uint64_t)queue->n_balls;
}

static __attribute__((noinline)) void begin_next_day(CaromQueue *queue) {
  CaromLink *links = queue->links;
  for (queue->arrivals.length = 0; queue->arrivals.length == 0; queue->waste++) {
    if (is_wasteful(queue)) {
      lay_out(queue);
      return;
    }
    uint32_t head = get_head(queue, ++queue->today);
    for (uint32_t ball = links[head].next; ball != head; ball = links[ball].next) {
      if (get_day(queue, queue->links[ball].time) > queue->today) {
        queue->waste++;
        continue;
      }
      unlink_ball(links, ball);
      carom_list_add(&queue->arrivals, ball);
    }
  }
  seat_arrivals(queue, SPARE_SEATS);
}

static __attribute__((noinline)) void make_room(CaromQueue *queue) {
  queue->arrivals.length = 0;
  for (uint32_t seat = queue->n_seats; seat < 2 * queue->n_seats; seat++)
    if (queue->nodes[seat].time < INFINITY)
      carom_list_add(&queue->arrivals, queue->nodes[seat].ball);
  seat_arrivals(queue, queue->n_seated + SPARE_SEATS);
  queue->arrivals.length = 0;
}

/* A ball whose time falls on the present day. */
static __attribute__((noinline)) void seat_latecomer(CaromQueue *queue, uint32_t ball) {
  queue->waste += queue->n_seated > MOST_FOR_ONE_DAY;
  if (is_wasteful(queue)) {
    lay_out(queue);
    return;
  }
  if (!(queue->links[ball].previous & SEATED)) {
    if (queue->n_taken == queue->n_seats)
      make_room(queue);
    set_link(&queue->links[ball], ball, SEATED | (queue->n_seats + queue->n_taken++));
    queue->n_seated++;
  }
  replay(queue->nodes, queue->links[ball].previous & ~SEATED,
         (CaromEntry){.time = queue->links[ball].time, .ball = ball});
}

void carom_queue_set(CaromQueue *queue, uint32_t ball, double time) {
  CaromLink *links = queue->links;
  time = time > 0 ? time : 0;
  bool is_finite = time < INFINITY;
  int64_t day = is_finite ? get_day(queue, time) : INT64_MAX;
  queue->n_entries += is_finite - (queue->links[ball].time < INFINITY);
  queue->links[ball].time = time;
  if (!(links[ball].previous & SEATED)) {
    unlink_ball(links, ball);
  } else if (day > queue->today) {
    replay(queue->nodes, links[ball].previous & ~SEATED, NOBODY);
    queue->n_seated--;
  }
  if (day <= queue->today)
    seat_latecomer(queue, ball);
  else if (is_finite)
    link_ball(links, ball, get_head(queue, day));
  else
    set_link(&links[ball], ball, ball);
  if (queue->n_seated == 0 && queue->n_entries > 0)
    begin_next_day(queue);
}

/* The most seats are twice the balls and the spare ones, rounded up to a power of two. */
static size_t count_nodes(uint32_t n_balls) {
  return (size_t)2 << g_bit_storage(2 * (gulong)n_balls + SPARE_SEATS);
}

void carom_queue_init(CaromQueue *queue, uint32_t n_balls) {
  uint32_t n_rings = 1U << g_bit_storage(n_balls / 4);
  *queue = (CaromQueue){.n_balls = n_balls,
                        .links = g_new0(CaromLink, n_balls + n_rings),
                        .n_rings = n_rings,
                        .nodes = g_new(CaromEntry, count_nodes(n_balls))};
  for (uint32_t ball = 0; ball < n_balls; ball++)
    queue->links[ball].time = INFINITY;
  lay_out(queue);
}

void carom_queue_clear(CaromQueue *queue) {
  g_free(queue->links);
  g_free(queue->nodes);
  carom_list_clear(&queue->arrivals);
}

size_t carom_queue_get_bytes(const CaromQueue *queue) {
  return (queue->n_balls + queue->n_rings) * sizeof(CaromLink) +
         count_nodes(queue->n_balls) * sizeof(CaromEntry) + carom_list_get_bytes(&queue->arrivals);
}
