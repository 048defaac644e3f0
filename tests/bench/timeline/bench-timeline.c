/* How quickly a timeline seeks, and how much memory it comes to hold. Times are CPU time. */
#include "../../timeline/scenes.h"
#include "base/random.h"
#include "physics/method.h"
#include "timeline/collision/collision-timeline.h"
#include "timeline/timeline.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define SEEKS 200
#define REPEATS 3
#define LEAST_SEEK_RATIO 50
#define MOST_MEGABYTES 256

static double now(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

/* From the far end, so that the cursor is no help. The best of a few tries leaves out noise. */
static double time_seek(CaromTimeline *timeline, double at) {
  double best = INFINITY;
  for (int i = 0; i < REPEATS; i++) {
    go(timeline, timeline->length, 0);
    double start = now();
    go(timeline, at, 0);
    best = fmin(best, now() - start);
  }
  return best;
}

static bool measure_seeking(void) {
  g_autoptr(CaromScene) scene = gas_scene(1000);
  g_autoptr(CaromTimeline) timeline = timeline_of(scene, 60);
  double start = now();
  record_all(timeline);
  double recording = now() - start, slowest = 0;
  CaromRandom random = carom_random_seeded(1);
  for (int i = 0; i < SEEKS; i++)
    slowest = fmax(slowest, time_seek(timeline, carom_random_between(&random, 0, 60)));
  printf("A minute of 1,000 discs: recorded in %.0f ms; the slowest of %d seeks takes %.2f ms, "
         "1/%.0f of that (target 1/%d)\n",
         1000 * recording, SEEKS, 1000 * slowest, recording / slowest, LEAST_SEEK_RATIO);
  return recording / slowest >= LEAST_SEEK_RATIO;
}

static bool measure_memory(uint32_t count, double length) {
  g_autoptr(CaromScene) scene = gas_scene(count);
  scene->panels[scene->n_panels++].collision =
      (CaromCollisionSettings){.method = carom_method_find("simultaneous")};
  g_autoptr(CaromTimeline) timeline = timeline_of(scene, length);
  for (int i = 1; i <= 1000; i++)
    go(timeline, length * i / 1000, 0);
  go(timeline, length / 3, 0);
  uint64_t collisions = carom_timeline_count_collisions(timeline, 0);
  for (uint32_t panel = 0; panel < scene->n_panels; panel++)
    while (!carom_timeline_fetch_collision(timeline, panel, collisions / 2, 10000))
      continue;
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  double megabytes = (double)usage.ru_maxrss / 1024;
  printf("%.0f s of %u discs in two panels, %.0f collisions in each: peak %.0f MB (target %d)\n",
         length, count, (double)collisions, megabytes, MOST_MEGABYTES);
  return megabytes <= MOST_MEGABYTES;
}

/* The peak is a whole process's, so each timeline gets one. */
static bool measure_memory_apart(uint32_t count, double length) {
  fflush(stdout);
  pid_t child = fork();
  if (child == 0)
    exit(measure_memory(count, length) ? EXIT_SUCCESS : EXIT_FAILURE);
  int status;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int main(void) {
  bool met = measure_seeking();
  met &= measure_memory_apart(500, 3600);
  met &= measure_memory_apart(10000, 60);
  met &= measure_memory_apart(100000, 2);
  return met ? 0 : 1;
}
