/* Each answer's figures are worked out here from the scene's masses, places and velocities. The
 * answer must print them, and the scene, when played, must show them. */
#include "claim.h"
#include "code-checks.h"
#include "timeline/collision/run.h"

#define MOST_BALLS 500

typedef struct {
  CaromBallState balls[MOST_BALLS];
  CaromTotals totals;
  CaromRunStatus status;
} Shown;

typedef struct {
  CaromVec2 velocity[2], momentum;
  double impulse, energy, energy_before;
} Outcome;

static Shown play(const Lesson *lesson, uint32_t panel, double until) {
  CaromRun run = {.setup = carom_scene_get_setup(lesson->scene, panel), .until = until};
  g_assert_cmpuint(run.setup.n_balls, <=, MOST_BALLS);
  g_autoptr(CaromEngine) engine = carom_run(&run, NULL);
  Shown shown = {.status = carom_engine_get_status(engine)};
  carom_engine_read(engine, shown.balls, &shown.totals);
  return shown;
}

static void assert_near(CaromVec2 shown, CaromVec2 theory) {
  g_assert_cmpfloat_with_epsilon(shown.x, theory.x, 1e-9);
  g_assert_cmpfloat_with_epsilon(shown.y, theory.y, 1e-9);
}

static double get_energy(double mass, CaromVec2 velocity) {
  return mass * carom_vec2_dot(velocity, velocity) / 2;
}

static Outcome sum_up(const Lesson *lesson, CaromVec2 first, CaromVec2 second) {
  Outcome outcome = {.velocity = {first, second}};
  for (int i = 0; i < 2; i++) {
    const CaromBall *ball = &lesson->balls[i];
    outcome.momentum.x += ball->mass * outcome.velocity[i].x;
    outcome.momentum.y += ball->mass * outcome.velocity[i].y;
    outcome.energy += get_energy(ball->mass, outcome.velocity[i]);
    outcome.energy_before += get_energy(ball->mass, ball->velocity);
  }
  outcome.impulse = lesson->balls[1].mass * (second.x - lesson->balls[1].velocity.x);
  return outcome;
}

static Outcome expect(const Lesson *lesson, uint32_t panel, CaromVec2 first, CaromVec2 second) {
  Shown shown = play(lesson, panel, lesson->length);
  assert_near(shown.balls[0].velocity, first);
  assert_near(shown.balls[1].velocity, second);
  return sum_up(lesson, first, second);
}

static CaromVec2 get_centre_velocity(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  return carom_vec2_scale(sum_up(lesson, balls[0].velocity, balls[1].velocity).momentum,
                          1 / (balls[0].mass + balls[1].mass));
}

/* Seen from the centre of mass, each velocity is reversed and scaled by the restitution. */
static Outcome expect_head_on(const Lesson *lesson, uint32_t panel) {
  CaromSetup setup = carom_scene_get_setup(lesson->scene, panel);
  double e = setup.stick ? 0 : setup.restitution, centre = get_centre_velocity(lesson).x;
  return expect(lesson, panel, carom_vec2(centre - e * (setup.balls[0].velocity.x - centre), 0),
                carom_vec2(centre - e * (setup.balls[1].velocity.x - centre), 0));
}

static double find_contact_time(const CaromBall *balls) {
  CaromVec2 gap = carom_vec2_sub(balls[1].position, balls[0].position);
  CaromVec2 closing = carom_vec2_sub(balls[0].velocity, balls[1].velocity);
  double reach = balls[0].radius + balls[1].radius;
  double a = carom_vec2_dot(closing, closing), b = carom_vec2_dot(gap, closing);
  return (b - sqrt(b * b - a * (carom_vec2_dot(gap, gap) - reach * reach))) / a;
}

static CaromVec2 get_normal_part(const CaromBall *balls, CaromVec2 velocity) {
  CaromVec2 closing = carom_vec2_sub(balls[0].velocity, balls[1].velocity);
  CaromVec2 line = carom_vec2_sub(carom_vec2_sub(balls[1].position, balls[0].position),
                                  carom_vec2_scale(closing, find_contact_time(balls)));
  return carom_vec2_scale(line, carom_vec2_dot(velocity, line) / carom_vec2_dot(line, line));
}

static Outcome expect_slope(const Lesson *lesson, uint32_t panel) {
  CaromVec2 striker = lesson->balls[0].velocity, target = get_normal_part(lesson->balls, striker);
  return expect(lesson, panel, carom_vec2_sub(striker, target), target);
}

static Outcome expect_elastic(const Lesson *lesson, uint32_t panel) {
  CaromVec2 after[2];
  for (int i = 0; i < 2; i++) {
    CaromVec2 before = lesson->balls[i].velocity;
    CaromVec2 inward =
        get_normal_part(lesson->balls, carom_vec2_sub(before, get_centre_velocity(lesson)));
    after[i] = carom_vec2_sub(before, carom_vec2_scale(inward, 2));
  }
  return expect(lesson, panel, after[0], after[1]);
}

static void says_all(const Lesson *lesson, const double *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    assert_says(lesson->scene, values[i]);
}

#define SAYS(...)                                                                                  \
  says_all(lesson, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static void check_trading_places(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 0);
  g_assert_cmpfloat(after.velocity[0].x, ==, 0);
  SAYS(after.velocity[1].x, after.momentum.x, after.energy);
}

static void check_heavy_hits_light(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 0);
  SAYS(after.velocity[0].x, after.velocity[1].x, 2 * lesson->balls[0].velocity.x);
}

static void check_light_hits_heavy(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 0);
  SAYS(after.velocity[1].x, after.impulse, after.momentum.x, after.momentum.x - after.impulse);
}

static void check_who_is_hit_harder(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 0);
  SAYS(after.impulse, -after.impulse, after.velocity[1].x);
}

static void check_coupling_wagons(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 0);
  SAYS(after.momentum.x, after.velocity[0].x, after.energy_before, after.energy,
       after.energy_before - after.energy);
}

static void check_everything_stops(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 0);
  SAYS(after.impulse, -after.impulse, after.momentum.x, after.energy_before - after.energy);
}

static void check_air_track(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 0);
  SAYS(after.velocity[0].x, after.velocity[1].x, after.momentum.x,
       after.velocity[0].x + after.velocity[1].x, after.energy);
}

static void check_how_bouncy(const Lesson *lesson) {
  Outcome elastic = expect_head_on(lesson, 0), soft = expect_head_on(lesson, 1);
  SAYS(soft.momentum.x, elastic.energy, soft.velocity[0].x, soft.velocity[1].x, soft.energy);
}

static void check_rubber_or_clay(const Lesson *lesson) {
  Outcome rubber = expect_head_on(lesson, 0), clay = expect_head_on(lesson, 1);
  g_assert_cmpfloat_with_epsilon(rubber.impulse, 2 * clay.impulse, 1e-9);
  SAYS(rubber.velocity[1].x, clay.velocity[1].x, rubber.impulse, clay.impulse);
}

static void check_centre_of_mass(const Lesson *lesson) {
  Outcome after = expect_head_on(lesson, 1);
  double centre = get_centre_velocity(lesson).x;
  for (int i = 0; i < 2; i++)
    SAYS(lesson->balls[i].velocity.x - centre, after.velocity[i].x - centre, after.velocity[i].x);
}

static void check_pushing_apart(const Lesson *lesson) {
  double light = lesson->balls[0].mass, heavy = lesson->balls[1].mass;
  double momentum = sqrt(2 * lesson->balls[0].spring * light * heavy / (light + heavy));
  Outcome after =
      expect(lesson, 0, carom_vec2(-momentum / light, 0), carom_vec2(momentum / heavy, 0));
  SAYS(after.velocity[0].x, after.velocity[1].x, get_energy(light, after.velocity[0]),
       get_energy(heavy, after.velocity[1]));
}

static void check_newtons_cradle(const Lesson *lesson) {
  Shown shown = play(lesson, 0, lesson->length);
  for (int i = 0; i < 5; i++)
    assert_near(shown.balls[i].velocity, lesson->balls[4 - i].velocity);
  const CaromBall *ball = &lesson->balls[0];
  SAYS(ball->velocity.x, get_energy(ball->mass, carom_vec2_scale(ball->velocity, 2)),
       2 * get_energy(ball->mass, ball->velocity));
}

static void check_counting_pi(const Lesson *lesson) {
  double angle = atan(sqrt(lesson->balls[0].mass / lesson->balls[1].mass));
  CaromTotals totals = play(lesson, 0, lesson->length).totals;
  g_assert_cmpuint(totals.ball_collisions + totals.wall_collisions, ==, (unsigned)(G_PI / angle));
  SAYS(floor(G_PI / angle), angle);
}

static void check_wall_is_outside(const Lesson *lesson) {
  double mass = lesson->balls[0].mass;
  CaromVec2 before = lesson->balls[0].velocity;
  CaromVec2 after = {-lesson->scene->collision.table.restitution * before.x, before.y};
  assert_near(play(lesson, 0, lesson->length).balls[0].velocity, after);
  SAYS(mass * before.x, mass * after.x, mass * after.y, mass * (after.x - before.x));
}

static void check_crossroads(const Lesson *lesson) {
  CaromVec2 wreck = get_centre_velocity(lesson);
  CaromVec2 momentum = expect(lesson, 0, wreck, wreck).momentum;
  SAYS(atan2(wreck.y, wreck.x) * 180 / G_PI, carom_vec2_length(wreck), momentum.x, momentum.y,
       carom_vec2_length(momentum));
}

/* Three equal balls in contact: both lines of centres lie 30° off the shot. */
static void check_one_hits_two(const Lesson *lesson) {
  double along = lesson->balls[0].velocity.x * cos(G_PI / 6);
  double together = 2 * along / (1 + 2 * pow(cos(G_PI / 6), 2));
  double speeds[2][2] = {{along, along * (1 - cos(G_PI / 3))}, {together, together}};
  for (uint32_t panel = 0; panel < 2; panel++) {
    Shown shown = play(lesson, panel, lesson->length);
    for (int i = 0; i < 2; i++) {
      g_assert_cmpfloat_with_epsilon(carom_vec2_length(shown.balls[i + 1].velocity),
                                     speeds[panel][i], 1e-9);
      SAYS(speeds[panel][i]);
    }
  }
}

static void check_right_angle(const Lesson *lesson) {
  Outcome slope = expect_slope(lesson, 0), after = expect_elastic(lesson, 1);
  assert_near(slope.velocity[1], after.velocity[1]);
  double first = carom_vec2_length(after.velocity[0]),
         second = carom_vec2_length(after.velocity[1]);
  double angle = acos(carom_vec2_dot(after.velocity[0], after.velocity[1]) / (first * second));
  SAYS(angle * 180 / G_PI, first, second);
}

static void check_moving_target(const Lesson *lesson) {
  Lesson first_hit = {lesson->scene, lesson->balls, find_contact_time(lesson->balls) + 0.1};
  Outcome outcomes[] = {expect_slope(&first_hit, 0), expect_elastic(&first_hit, 1)};
  for (int i = 0; i < 2; i++) {
    assert_says_pair(lesson->scene, outcomes[i].momentum.x, outcomes[i].momentum.y);
    SAYS(outcomes[i].energy);
  }
}

static void check_energy_from_nowhere(const Lesson *lesson) {
  Outcome slope = expect_slope(lesson, 0), real = expect_elastic(lesson, 1);
  SAYS(slope.energy, real.energy, carom_vec2_length(slope.velocity[1]),
       carom_vec2_length(real.velocity[1]));
}

static void check_dividing_by_zero(const Lesson *lesson) {
  g_assert_cmpint(play(lesson, 0, lesson->length).status, ==, CAROM_RUN_UNDEFINED);
  SAYS(lesson->balls[1].position.y - lesson->balls[0].position.y,
       expect_head_on(lesson, 1).velocity[1].x);
}

static void check_through_the_ball(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  expect(lesson, 0, balls[0].velocity, balls[1].velocity);
  expect_head_on(lesson, 1);
  SAYS(balls[0].velocity.x / lesson->scene->collision.frames.rate,
       2 * (balls[0].radius + balls[1].radius), find_contact_time(balls));
}

static void check_billiards_break(const Lesson *lesson) {
  const CaromBall *cue = &lesson->balls[0];
  SAYS(carom_vec2_length(cue->velocity) / lesson->scene->collision.frames.rate, 2 * cue->radius,
       2 * cue->radius * lesson->scene->collision.frames.contact);
  Shown post = play(lesson, 0, lesson->length), exact = play(lesson, 1, lesson->length);
  g_assert_cmpint(post.status, ==, CAROM_RUN_OK);
  g_assert_cmpfloat(post.totals.ledger.energy[CAROM_OWNER_FORMULA], <, -1);
  g_assert_cmpfloat(post.totals.energy, <, exact.totals.energy / 2);
}

static void check_processing_sketch(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  Lesson before_walls = {lesson->scene, balls, find_contact_time(balls) + 0.5};
  expect(&before_walls, 0, balls[0].velocity, balls[1].velocity);
  Outcome after = expect_head_on(&before_walls, 1);
  SAYS(balls[0].radius + balls[1].radius, after.impulse, after.velocity[0].x, after.velocity[1].x);
}

/* In two dimensions, speeds settle into Rayleigh's distribution. */
static void check_gas(const Lesson *lesson) {
  uint32_t count = lesson->scene->collision.balls->count;
  double speed = carom_vec2_length(lesson->balls[0].velocity), mean = speed * sqrt(G_PI) / 2;
  double energy = count * get_energy(lesson->balls[0].mass, lesson->balls[0].velocity);
  SAYS(mean, energy);

  Shown shown = play(lesson, 0, lesson->length);
  double sum = 0, standard_error = sqrt((speed * speed - mean * mean) / count);
  for (uint32_t i = 0; i < count; i++)
    sum += carom_vec2_length(shown.balls[i].velocity);
  g_assert_cmpfloat_with_epsilon(sum / count, mean, 2 * standard_error);
  g_assert_cmpfloat_with_epsilon(shown.totals.energy, energy, 1e-9);
}

/* Forces, pairs and slopes. These answers' figures are fields, and so come from the run. */

static const CaromCollisionScene *get_lab(const Lesson *lesson) {
  return &lesson->scene->collision;
}

static const CaromPairRule *get_pair(const Lesson *lesson, uint32_t pair) {
  return &get_lab(lesson)->balls->pairs[pair];
}

static double get_landing_speed(const Lesson *lesson) {
  const CaromBall *lowest = lesson->balls;
  return sqrt(2 * get_lab(lesson)->gravity * (lowest->position.x - lowest->radius));
}

/* Of the first ball against the second at rest. */
typedef struct {
  double common, lost;  /* the velocity, and the kinetic energy that has gone by then */
  double first, second; /* after an elastic collision */
} Meeting;

static Meeting meet(double first, double speed, double second) {
  const double total = first + second;
  return (Meeting){first * speed / total, first * second / total * speed * speed / 2,
                   (first - second) * speed / total, 2 * first * speed / total};
}

static Meeting meet_first(const Lesson *lesson) {
  return meet(lesson->balls[0].mass, lesson->balls[0].velocity.x, lesson->balls[1].mass);
}

static void check_egg_and_pillow(const Lesson *lesson) {
  const double impulse = lesson->balls[0].mass * get_landing_speed(lesson);
  const double weight = lesson->balls[0].mass * get_lab(lesson)->gravity;
  for (int panel = 0; panel < 2; panel++) {
    const double net = impulse / lesson->scene->panels[panel].collision.contact_time;
    SAYS(impulse, net, net + weight);
  }
}

static void check_equal_and_opposite(const Lesson *lesson) {
  const double impulse = lesson->balls[1].mass * meet_first(lesson).second;
  const double force = impulse / get_lab(lesson)->contact_time;
  SAYS(impulse, force, force / lesson->balls[0].mass, force / lesson->balls[1].mass);
}

static void check_steady_push(const Lesson *lesson) {
  const double impulse = lesson->balls[0].force * lesson->length;
  g_assert_cmpfloat(lesson->balls[1].force, ==, lesson->balls[0].force);
  SAYS(impulse, impulse / lesson->balls[0].mass, impulse / lesson->balls[1].mass);
}

static void check_spring_bumper(const Lesson *lesson) {
  const Meeting meeting = meet_first(lesson);
  SAYS(meeting.common, meeting.lost, sqrt(2 * meeting.lost / get_pair(lesson, 0)->stiffness),
       meeting.first, meeting.second);
}

static void check_bounce_then_stick(const Lesson *lesson) {
  const Meeting bounce = meet_first(lesson);
  const Meeting stick = meet(lesson->balls[1].mass, bounce.second, lesson->balls[2].mass);
  g_assert_cmpfloat(bounce.first, <, stick.common);
  SAYS(bounce.first, bounce.second, stick.common, stick.lost,
       lesson->balls[0].mass * lesson->balls[0].velocity.x);
}

static void check_bullet_in_block(const Lesson *lesson) {
  const Meeting meeting = meet_first(lesson);
  const double force = get_pair(lesson, 0)->resistance;
  SAYS(meeting.common, meeting.lost, meeting.lost / force,
       lesson->balls[1].mass * meeting.common * meeting.common / 2 / force);
}

static void check_block_on_plank(const Lesson *lesson) {
  const Meeting meeting = meet_first(lesson);
  const double friction =
      get_pair(lesson, 0)->mu * lesson->balls[0].mass * get_lab(lesson)->gravity;
  SAYS(meeting.common, meeting.lost, friction, meeting.lost / friction,
       lesson->balls[1].mass * meeting.common / friction);
}

/* The flights after the first fall are a geometric series. */
static void check_bouncing_ball(const Lesson *lesson) {
  const double speed = get_landing_speed(lesson), gravity = get_lab(lesson)->gravity;
  const double e = get_lab(lesson)->table.restitution;
  SAYS(-speed, e * speed, lesson->balls[0].mass * (1 + e) * speed,
       e * e * speed * speed / (2 * gravity), speed / gravity * (1 + e) / (1 - e));
}

/* Seen from the falling small ball, the big one comes up at twice the landing speed. */
static void check_tennis_on_basketball(const Lesson *lesson) {
  const double speed = get_landing_speed(lesson);
  const Meeting meeting = meet(lesson->balls[0].mass, 2 * speed, lesson->balls[1].mass);
  const double up = meeting.second - speed;
  SAYS(speed, meeting.first - speed, up, up * up / (2 * get_lab(lesson)->gravity));
}

static void check_rocket_in_bursts(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  const double later = balls[1].mass + balls[2].mass;
  const double first = balls[0].mass * get_pair(lesson, 0)->release_speed / (balls[0].mass + later);
  const double second = balls[1].mass * get_pair(lesson, 1)->release_speed / later;
  SAYS(first, second, first + second, 0);
}

static const LessonCheck checks[] = {
    {"egg-and-pillow", check_egg_and_pillow},
    {"equal-and-opposite", check_equal_and_opposite},
    {"steady-push", check_steady_push},
    {"spring-bumper", check_spring_bumper},
    {"bounce-then-stick", check_bounce_then_stick},
    {"bullet-in-block", check_bullet_in_block},
    {"block-on-plank", check_block_on_plank},
    {"bouncing-ball", check_bouncing_ball},
    {"tennis-on-basketball", check_tennis_on_basketball},
    {"rocket-in-bursts", check_rocket_in_bursts},
    {"trading-places", check_trading_places},
    {"heavy-hits-light", check_heavy_hits_light},
    {"light-hits-heavy", check_light_hits_heavy},
    {"who-is-hit-harder", check_who_is_hit_harder},
    {"coupling-wagons", check_coupling_wagons},
    {"everything-stops", check_everything_stops},
    {"air-track", check_air_track},
    {"how-bouncy", check_how_bouncy},
    {"rubber-or-clay", check_rubber_or_clay},
    {"centre-of-mass", check_centre_of_mass},
    {"pushing-apart", check_pushing_apart},
    {"newtons-cradle", check_newtons_cradle},
    {"counting-pi", check_counting_pi},
    {"wall-is-outside", check_wall_is_outside},
    {"crossroads", check_crossroads},
    {"one-hits-two", check_one_hits_two},
    {"right-angle", check_right_angle},
    {"moving-target", check_moving_target},
    {"energy-from-nowhere", check_energy_from_nowhere},
    {"dividing-by-zero", check_dividing_by_zero},
    {"conserved-but-wrong", check_conserved_but_wrong},
    {"nothing-happens", check_nothing_happens},
    {"too-lively", check_too_lively},
    {"clinging-balls", check_clinging_balls},
    {"slope-to-impulse", check_slope_to_impulse},
    {"through-the-ball", check_through_the_ball},
    {"billiards-break", check_billiards_break},
    {"processing-sketch", check_processing_sketch},
    {"gas", check_gas},
    {NULL},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_lesson_tests(CAROM_SCENE_COLLISION, "/collision-answers/", checks);
  return g_test_run();
}
