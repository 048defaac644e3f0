/* Groups of touching balls, against closed forms and the conditions that define the answer. */
#include "base/random.h"
#include "physics/arrangements.h"
#include "physics/method.h"
#include "physics/methods/double-double.h"

typedef struct {
  CaromImpact impact;
  GArray *balls;
} Group;

static Group group_new(void) {
  return (Group){.balls = g_array_new(FALSE, TRUE, sizeof(CaromBall))};
}

static void group_clear(Group *group) {
  g_free(group->impact.parties);
  g_free(group->impact.contacts);
  g_array_unref(group->balls);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Group, group_clear)

static CaromBall *get_ball(const Group *group, uint32_t index) {
  return &g_array_index(group->balls, CaromBall, index);
}

static const CaromBall unit_ball = {.radius = 0.5, .mass = 1};

static Group row_new(uint32_t count) {
  Group group = group_new();
  carom_arrange_row(group.balls, &unit_ball, carom_vec2(1, 0), count);
  get_ball(&group, 0)->velocity.x = 1;
  return group;
}

/* A cue ball and a rack, along `direction`. */
static Group break_new(uint32_t rows, CaromVec2 direction) {
  Group group = group_new();
  CaromBall cue = {carom_vec2_scale(direction, -1), direction, 0.5, 1};
  g_array_append_val(group.balls, cue);
  carom_arrange_rack(group.balls, &unit_ball, direction, rows);
  return group;
}

static const CaromParty *solve(Group *group, double restitution) {
  uint32_t count = group->balls->len;
  GArray *contacts = g_array_new(FALSE, FALSE, sizeof(CaromContact));
  CaromParty *parties = g_new0(CaromParty, count);
  for (uint32_t i = 0; i < count; i++) {
    const CaromBall *ball = get_ball(group, i);
    parties[i] = (CaromParty){i, 1, ball->position, ball->mass, ball->velocity};
    for (uint32_t j = i + 1; j < MIN(count, i + 64); j++) {
      CaromContact contact =
          carom_contact(i, j, carom_vec2_sub(get_ball(group, j)->position, ball->position));
      if (carom_vec2_length(contact.offset) < 1.001)
        g_array_append_val(contacts, contact);
    }
  }
  group->impact = (CaromImpact){.parties = parties,
                                .n_parties = count,
                                .n_contacts = contacts->len,
                                .restitution = restitution,
                                .least_closing = 1e-12};
  group->impact.contacts = (CaromContact *)(void *)g_array_free(contacts, FALSE);
  carom_method_find("simultaneous")->respond(&group->impact, NULL);
  return parties;
}

static double get_closing(const CaromImpact *impact, const CaromContact *contact) {
  return carom_vec2_dot(
      carom_vec2_sub(impact->parties[contact->first].after, impact->parties[contact->second].after),
      carom_vec2_unit(contact->offset));
}

/* Momentum is kept, nothing closes, nothing pulls, and energy is kept or lost as e says. */
static void assert_lawful(const CaromImpact *impact) {
  CaromVec2 change = {0, 0};
  double size = 0, before = 0, after = 0;
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    const CaromParty *party = &impact->parties[i];
    change =
        carom_vec2_add_scaled(change, carom_vec2_sub(party->after, party->before), party->mass);
    size += party->mass * (carom_vec2_length(party->before) + carom_vec2_length(party->after));
    before += party->mass * carom_vec2_dot(party->before, party->before);
    after += party->mass * carom_vec2_dot(party->after, party->after);
  }
  g_assert_cmpfloat(carom_vec2_length(change), <=, 1e-11 * size);
  g_assert_cmpfloat(after, <=, before * (1 + 1e-9));
  if (impact->restitution == 1)
    g_assert_cmpfloat(after, >=, before * (1 - 1e-9));
  for (uint32_t i = 0; i < impact->n_contacts; i++) {
    g_assert_cmpfloat(get_closing(impact, &impact->contacts[i]), <=, 2e-12);
    g_assert_cmpfloat(impact->contacts[i].impulse, >=, 0);
  }
}

static void test_one_hits_two(void) {
  for (int quarters = 0; quarters <= 4; quarters++) {
    double e = quarters / 4.0;
    g_auto(Group) group = group_new();
    carom_arrange_rack(group.balls, &unit_ball, carom_vec2(1, 0), 2);
    get_ball(&group, 0)->velocity.x = 1;
    const CaromParty *parties = solve(&group, e);
    g_assert_cmpfloat_with_epsilon(parties[0].after.x, 1 - 0.6 * (1 + e), 1e-14);
    g_assert_cmpfloat_with_epsilon(carom_vec2_length(parties[1].after), (1 + e) * sqrt(3) / 5,
                                   1e-14);
    g_assert_cmpfloat_with_epsilon(parties[1].after.y, -parties[2].after.y, 1e-14);
  }
}

static void test_heavy_light_heavy(void) {
  static const double masses[][2] = {{100, 1}, {1e4, 1}, {1e8, 1}, {1e6, 1e-6}, {1e12, 1e-6}};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(masses); i++) {
    double heavy = masses[i / 2][0], light = masses[i / 2][1], e = (double)(i % 2);
    g_auto(Group) group = row_new(3);
    get_ball(&group, 0)->mass = get_ball(&group, 2)->mass = heavy;
    get_ball(&group, 1)->mass = light;
    const CaromParty *parties = solve(&group, e);
    assert_lawful(&group.impact);
    for (size_t ball = 0; e == 0 && ball < 3; ball++)
      g_assert_cmpfloat_with_epsilon(parties[ball].after.x, heavy / (2 * heavy + light), 1e-12);
    if (e == 1)
      g_assert_cmpfloat_with_epsilon(parties[2].after.x, 1, 2 * light / heavy + 1e-12);
  }
}

static void test_racks_stay_symmetric(void) {
  for (int degrees = 0; degrees < 360; degrees += 17) {
    CaromVec2 direction = carom_vec2_from_polar(1, degrees);
    g_auto(Group) group = break_new(5, direction);
    const CaromParty *parties = solve(&group, (degrees % 3) / 2.0);
    assert_lawful(&group.impact);
    for (uint32_t row = 0, first = 1; row < 5; first += ++row)
      for (uint32_t i = 0; i <= row; i++) {
        CaromVec2 own = parties[first + i].after, mirror = parties[first + row - i].after;
        g_assert_cmpfloat_with_epsilon(carom_vec2_dot(direction, own),
                                       carom_vec2_dot(direction, mirror), 1e-9);
        g_assert_cmpfloat_with_epsilon(carom_vec2_cross(direction, own),
                                       -carom_vec2_cross(direction, mirror), 1e-9);
      }
  }
}

/* With the laws, this fixes the plastic answer: a contact that pushed does not open. */
static void test_random_racks(void) {
  CaromRandom random = carom_random_seeded(5);
  for (int round = 0; round < 150; round++) {
    g_auto(Group) group =
        break_new(2 + carom_random_below(&random, 4),
                  carom_vec2_from_polar(1, carom_random_between(&random, 0, 360)));
    double spread = round % 3 == 0 ? 0 : round % 3 == 1 ? 1 : 9;
    for (uint32_t i = 0; i < group.balls->len; i++) {
      get_ball(&group, i)->mass = 1e3 * pow(10, carom_random_between(&random, -spread, spread));
      get_ball(&group, i)->velocity =
          carom_vec2_from_polar(1, carom_random_between(&random, 0, 360));
    }
    bool plastic = round % 2 == 0 || spread > 1;
    solve(&group, plastic ? 0 : 1);
    assert_lawful(&group.impact);
    for (uint32_t i = 0; plastic && i < group.impact.n_contacts; i++)
      if (group.impact.contacts[i].impulse > 0)
        g_assert_cmpfloat(get_closing(&group.impact, &group.impact.contacts[i]), >=, -1e-9);
  }
}

static void test_long_row(void) {
  enum { COUNT = 5000 };
  g_auto(Group) cradle = row_new(COUNT);
  const CaromParty *parties = solve(&cradle, 1);
  for (uint32_t i = 0; i < COUNT; i++)
    g_assert_cmpfloat_with_epsilon(parties[i].after.x, i == COUNT - 1, 1e-12);

  g_auto(Group) train = row_new(COUNT);
  parties = solve(&train, 0);
  for (uint32_t i = 0; i < COUNT; i++)
    g_assert_cmpfloat_with_epsilon(parties[i].after.x, 1.0 / COUNT, 1e-11);
}

static void test_huge_rack(void) {
  for (int e = 0; e <= 1; e++) {
    g_auto(Group) group = break_new(25, carom_vec2(1, 0));
    /* Squeezed from all sides, so that every contact closes at once. */
    for (uint32_t i = 0; i < group.balls->len; i++)
      get_ball(&group, i)->velocity = carom_vec2_scale(get_ball(&group, i)->position, -0.01);
    solve(&group, e);
    assert_lawful(&group.impact);
  }
}

static void test_nothing_closes(void) {
  g_auto(Group) group = row_new(3);
  get_ball(&group, 0)->velocity.x = -1;
  solve(&group, 1);
  g_assert_cmpint(carom_method_find("simultaneous")->respond(&group.impact, NULL), ==,
                  CAROM_RESPONSE_NONE);
  g_assert_cmpfloat(group.impact.parties[0].after.x, ==, -1);
}

/* The product of two integers below 2³² fits in 64 bits, where it can be checked exactly. */
static void test_exact_product(void) {
  CaromRandom random = carom_random_seeded(3);
  for (int i = 0; i < 10000; i++) {
    uint64_t a = carom_random_next(&random) >> 33, b = carom_random_next(&random) >> 32;
    CaromDoubleDouble product = carom_dd_product((double)a, (double)b);
    g_assert_cmpuint((uint64_t)product.high + (uint64_t)(int64_t)product.low, ==, a * b);
  }
  CaromDoubleDouble square = carom_dd_product(1 - 0x1p-53, 1 - 0x1p-53);
  g_assert_true(square.high == 1 - 0x1p-52 && square.low == 0x1p-106);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/simultaneous/one-hits-two", test_one_hits_two);
  g_test_add_func("/simultaneous/heavy-light-heavy", test_heavy_light_heavy);
  g_test_add_func("/simultaneous/racks-stay-symmetric", test_racks_stay_symmetric);
  g_test_add_func("/simultaneous/random-racks", test_random_racks);
  g_test_add_func("/simultaneous/long-row", test_long_row);
  g_test_add_func("/simultaneous/huge-rack", test_huge_rack);
  g_test_add_func("/simultaneous/nothing-closes", test_nothing_closes);
  g_test_add_func("/simultaneous/exact-product", test_exact_product);
  return g_test_run();
}
