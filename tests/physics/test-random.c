/* What must hold of every valid scene. `-m thorough` tries 10,000 of them. */
#include "base/random.h"
#include "random-scene.h"

/* Some scenes take millions of hits, as when a heavy ball squeezes a light one. They are followed
 * this far. */
#define MOST_HITS 3000

/* A scene that neither finishes nor reaches MOST_HITS within this much work counts as hanging. */
#define MOST_WORK 20000000

#define CHECKPOINTS 8

typedef struct {
  uint64_t events, impacts;
} Counts;

static void count_hit(const CaromCollision *collision, void *data) {
  Counts *counts = data;
  g_assert_cmpuint(collision->index, ==, counts->events++);
  counts->impacts += carom_collision_is_impact(collision);
}

static State run_with_checks(const CaromSetup *setup, double duration) {
  g_autoptr(CaromEngine) engine = carom_engine_new(setup);
  Counts counts = {0};
  for (int i = 1;; i++) {
    const CaromAdvance advance = {.until = duration * i / CHECKPOINTS,
                                  .max_index = MOST_HITS,
                                  .work = MOST_WORK,
                                  .listener = count_hit,
                                  .data = &counts};
    g_assert_true(carom_engine_advance(engine, &advance));
    State state = state_read(engine, setup->n_balls);
    assert_sound(setup, &state);
    g_assert_cmpuint(state.totals.ball_collisions + state.totals.wall_collisions, ==,
                     counts.impacts - (state.status == CAROM_RUN_UNDEFINED));
    if (i == CHECKPOINTS)
      return state;
    state_clear(&state);
  }
}

/* Stops at random times, collisions and amounts of work, and often goes on with a copy. */
static State run_in_pieces(const CaromSetup *setup, double duration, uint64_t seed) {
  CaromRandom random = carom_random_seeded(seed);
  g_autoptr(CaromEngine) engine = carom_engine_new(setup);
  CaromAdvance advance = {0};
  for (int i = 0; i < 60; i++) {
    advance.until = fmin(duration, advance.until + carom_random_between(&random, 0, duration / 25));
    advance.max_index += carom_random_below(&random, i < 30 ? 3 : MOST_HITS / 31);
    advance.work = carom_random_below(&random, 2) ? carom_random_below(&random, 30) : MOST_WORK;
    double before = carom_engine_get_time(engine);
    carom_engine_advance(engine, &advance);
    g_assert_cmpfloat(carom_engine_get_time(engine), >=, before);
    if (carom_random_below(&random, 3) == 0) {
      CaromEngine *copy = carom_engine_copy(engine);
      g_assert_cmpuint(carom_engine_get_bytes(copy), <=, carom_engine_get_bytes(engine));
      carom_engine_free(engine);
      engine = copy;
    }
  }
  advance = (CaromAdvance){.until = duration, .max_index = MOST_HITS, .work = 0};
  while (!carom_engine_advance(engine, &advance))
    g_assert_cmpuint(carom_engine_get_work(engine), <, MOST_WORK);
  return state_read(engine, setup->n_balls);
}

#define MOST_PAIRS 8

/* Gives some neighbours in number a rule of their own. */
static void add_pairs(CaromSetup *setup, CaromPairRule pairs[MOST_PAIRS], uint64_t seed) {
  CaromRandom random = carom_random_seeded(seed);
  setup->pairs = pairs;
  for (uint32_t i = 1; i < MIN(setup->n_balls, MOST_PAIRS); i++)
    if (carom_random_below(&random, 3) > 0)
      pairs[setup->n_pairs++] = (CaromPairRule){i, i - 1, carom_random_below(&random, 2),
                                                carom_random_below(&random, 3) / 2.0};
}

static void check_scene(uint64_t seed, bool with_pairs) {
  double duration;
  g_auto(Scene) scene = random_scene(seed, &duration);
  const CaromSetup *setup = scene_get_setup(&scene);
  CaromPairRule pairs[MOST_PAIRS];
  if (with_pairs)
    add_pairs(&scene.setup, pairs, seed);
  g_auto(State) whole = run_with_checks(setup, duration);
  g_auto(State) pieced = run_in_pieces(setup, duration, seed);
  assert_same_bits(&whole, &pieced);
}

static void test_scenes(void) {
  for (uint64_t seed = 0; seed < (g_test_thorough() ? 10000 : 400); seed++) {
    if (g_test_verbose())
      g_test_message("scene %" G_GUINT64_FORMAT, seed);
    check_scene(seed, false);
    check_scene(seed, true);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/physics/random/sound-and-repeatable", test_scenes);
  return g_test_run();
}
