/* Each faulty program must fail as its answer says, and hold once it is mended as its notes say.
 * In every scene the masses are equal, and ball 1 moves along x. */
#include "code-checks.h"

#include "physics/code/panel-code.h"
#include "physics/code/situations.h"
#include "timeline/collision/run.h"

#define ALL "head-on oblique moving-target unequal-masses restitution parting"
#define NORMAL "double d = sqrt(dx * dx + dy * dy), nx = dx / d, ny = dy / d;"

static GString *new_program(const Lesson *lesson) {
  return g_string_new(lesson->scene->panels[0].collision.program->text);
}

static void mend(GString *program, const char *faulty, const char *mended) {
  g_assert_cmpuint(g_string_replace(program, faulty, mended, 0), ==, 1);
}

static void assert_holds_in(const GString *text, const char *ids) {
  g_autoptr(CaromPanelCode) program = carom_panel_code_new(text->str, NULL, NULL);
  g_assert_no_error(program->error);
  g_autoptr(GString) held = g_string_new(NULL);
  for (CaromSituation situation = 0; situation < CAROM_N_SITUATIONS; situation++)
    if (carom_situation_holds(situation, program->compiled))
      g_string_append_printf(held, "%s ", carom_situation_get_id(situation));
  g_assert_cmpstr(g_strchomp(held->str), ==, ids);
}

static void assert_near(CaromVec2 shown, CaromVec2 theory) {
  g_assert_cmpfloat_with_epsilon(carom_vec2_distance(shown, theory), 0, 1e-9);
}

/* The first collision of the program's panel leaves these velocities. Returns how it ended. */
static CaromResponse expect(const Lesson *lesson, CaromVec2 first, CaromVec2 second) {
  const CaromSetup setup = carom_scene_get_setup(lesson->scene, 0);
  g_auto(CaromLookahead) search = carom_run_to_collision(&setup, 0, CAROM_LOOKAHEAD_WORK);
  g_assert_nonnull(search.collision);
  assert_near(search.collision->impact.parties[0].after, first);
  assert_near(search.collision->impact.parties[1].after, second);
  return search.collision->response;
}

/* The part of ball 1's velocity along the line of centres, when the balls first touch. */
static CaromVec2 get_normal_part(const CaromBall *balls) {
  const CaromVec2 gap = carom_vec2_sub(balls[1].position, balls[0].position);
  const CaromVec2 relative = carom_vec2_sub(balls[1].velocity, balls[0].velocity);
  const double reach = balls[0].radius + balls[1].radius;
  const double a = carom_vec2_dot(relative, relative), b = carom_vec2_dot(gap, relative);
  const double time = (-b - sqrt(b * b - a * (carom_vec2_dot(gap, gap) - reach * reach))) / a;
  const CaromVec2 normal = carom_vec2_unit(carom_vec2_add_scaled(gap, relative, time));
  return carom_vec2_scale(normal, carom_vec2_dot(balls[0].velocity, normal));
}

void check_slope_to_impulse(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  const CaromVec2 given = get_normal_part(balls), first = balls[0].velocity;
  expect(lesson, carom_vec2_sub(first, given), given);
  assert_says(lesson->scene, carom_vec2_length(balls[1].velocity));
  assert_says_pair(lesson->scene, first.x, balls[1].velocity.y);
  assert_says_pair(lesson->scene, first.x, 0);

  g_autoptr(GString) program = new_program(lesson);
  assert_holds_in(program, "oblique");
  mend(program, "double k = dx / dy;", NORMAL "double u = a.vx * nx + a.vy * ny;");
  mend(program, "(k * a.vx + a.vy) / (k * k + 1)", "u * ny");
  mend(program, "k * wy", "u * nx");
  assert_holds_in(program, "head-on oblique");
  mend(program, "a.vx * nx + a.vy * ny", "(a.vx - b.vx) * nx + (a.vy - b.vy) * ny");
  mend(program, "b.vx = wx;   b.vy = wy;", "b.vx += wx; b.vy += wy;");
  assert_holds_in(program, "head-on oblique moving-target");
  mend(program, "double wy = u * ny", "double j = 2 * u / (1 / a.m + 1 / b.m), wy = j * ny");
  mend(program, "u * nx", "j * nx");
  mend(program, "b.vx += wx; b.vy += wy;", "b.vx += wx / b.m; b.vy += wy / b.m;");
  mend(program, "a.vx -= wx;  a.vy -= wy;", "a.vx -= wx / a.m; a.vy -= wy / a.m;");
  assert_holds_in(program, "head-on oblique moving-target unequal-masses");
  mend(program, "2 * u", "(1 + e) * u");
  assert_holds_in(program, "head-on oblique moving-target unequal-masses restitution");
  mend(program, "double j", "if (u <= 0) return; double j");
  assert_holds_in(program, ALL);
}

void check_clinging_balls(const Lesson *lesson) {
  const double speed = lesson->balls[0].velocity.x, e = lesson->scene->collision.restitution;
  const double first = speed * (1 - e) / 2, second = speed * (1 + e) / 2;
  expect(lesson, carom_vec2(first, 0), carom_vec2(second, 0));
  assert_says(lesson->scene, first);
  assert_says(lesson->scene, second);
  assert_says(lesson->scene, speed / 2);
  for (uint32_t panel = 0; panel < 2; panel++) {
    const CaromRun run = {carom_scene_get_setup(lesson->scene, panel), .until = 2};
    g_autoptr(CaromEngine) engine = carom_run(&run, NULL);
    CaromBallState balls[2];
    carom_engine_read(engine, balls, NULL);
    g_assert_cmpfloat_with_epsilon(balls[0].velocity.x, panel == 0 ? speed / 2 : first, 1e-3);
    g_assert_cmpfloat_with_epsilon(balls[1].velocity.x, panel == 0 ? speed / 2 : second, 1e-3);
  }

  g_autoptr(GString) program = new_program(lesson);
  assert_holds_in(program, "head-on oblique moving-target unequal-masses restitution");
  mend(program, "double j", "if (u <= 0) return; double j");
  assert_holds_in(program, ALL);
}

void check_too_lively(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  const double reach = balls[0].radius + balls[1].radius;
  const CaromVec2 second = carom_vec2_scale(get_normal_part(balls), reach * reach);
  const CaromVec2 first = carom_vec2_sub(balls[0].velocity, second);
  expect(lesson, first, second);
  const double before = carom_vec2_dot(balls[0].velocity, balls[0].velocity) / 2;
  const double after = (carom_vec2_dot(first, first) + carom_vec2_dot(second, second)) / 2;
  g_assert_cmpfloat(after, >, before);
  assert_says(lesson->scene, reach);
  assert_says(lesson->scene, reach * reach);
  assert_says(lesson->scene, before);
  assert_says(lesson->scene, after);

  g_autoptr(GString) program = new_program(lesson);
  assert_holds_in(program, "parting");
  mend(program, "nx = b.x - a.x, ny = b.y - a.y",
       "d = dist(a.x, a.y, b.x, b.y), nx = (b.x - a.x) / d, ny = (b.y - a.y) / d");
  assert_holds_in(program, ALL);
}

void check_nothing_happens(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  g_assert_cmpint(expect(lesson, balls[0].velocity, balls[1].velocity), ==,
                  CAROM_RESPONSE_UNDEFINED);
  assert_says(lesson->scene, (1 + lesson->scene->collision.restitution) / 2 * balls[0].mass *
                                 carom_vec2_length(get_normal_part(balls)));

  g_autoptr(GString) program = new_program(lesson);
  assert_holds_in(program, "parting");
  mend(program, "1 / 2 *", "1.0 / 2 *");
  assert_holds_in(program, ALL);
}

void check_conserved_but_wrong(const Lesson *lesson) {
  const CaromBall *balls = lesson->balls;
  const CaromVec2 right = get_normal_part(balls);
  expect(lesson, balls[1].velocity, balls[0].velocity);
  assert_says_pair(lesson->scene, right.x, right.y);
  assert_says_pair(lesson->scene, balls[0].velocity.x, balls[0].velocity.y);

  g_autoptr(GString) program = new_program(lesson);
  assert_holds_in(program, "head-on");
  mend(program, "double vx = a.vx, vy = a.vy;",
       "double dx = b.x - a.x, dy = b.y - a.y;" NORMAL
       "double u = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny, sa = u, sb = u;");
  mend(program, "a.vx = b.vx;  a.vy = b.vy;", "a.vx -= sa * nx; a.vy -= sa * ny;");
  mend(program, "b.vx = vx;    b.vy = vy;", "b.vx += sb * nx; b.vy += sb * ny;");
  assert_holds_in(program, "head-on oblique moving-target");
  mend(program, ", sa = u, sb = u;",
       "; if (u <= 0) return; double s = (1 + e) * u / (a.m + b.m), sa = s * b.m, sb = s * a.m;");
  assert_holds_in(program, ALL);
}
