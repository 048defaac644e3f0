#include "plain-engine.h"

/* Under drag, contacts are found by looking this often, and then by halving. */
#define SAMPLE_SECONDS 0.002

typedef struct {
  const CaromSetup *setup;
  State state;
} Plain;

/* With `wall` set, ball `a` meets the wall across axis `b`. */
typedef struct {
  double seconds;
  uint32_t a, b;
  bool wall;
} Meeting;

static double *component(CaromVec2 *vector, uint32_t axis) {
  return axis == 0 ? &vector->x : &vector->y;
}

static CaromBallState look_ahead(const Plain *plain, uint32_t i, double seconds) {
  CaromBallState ball = plain->state.balls[i];
  double speed = carom_vec2_length(ball.velocity), k = plain->setup->drag.strength;
  double left = speed, distance = speed * seconds;
  if (plain->setup->drag.law == CAROM_DRAG_CONSTANT) {
    left = fmax(0, speed - k * seconds);
    distance = (speed * speed - left * left) / (2 * k);
  } else if (plain->setup->drag.law == CAROM_DRAG_SQRT) {
    left = pow(fmax(0, sqrt(speed) - k * seconds / 2), 2);
    distance = 2 * (speed * sqrt(speed) - left * sqrt(left)) / (3 * k);
  }
  CaromVec2 heading = carom_vec2_unit(ball.velocity);
  ball.position = carom_vec2_add_scaled(ball.position, heading, distance);
  ball.velocity = carom_vec2_scale(heading, left);
  return ball;
}

static bool is_past_wall(const Plain *plain, CaromBallState ball, uint32_t axis, double margin) {
  double at = *component(&ball.position, axis), speed = *component(&ball.velocity, axis);
  double side = axis == 0 ? plain->setup->table.width : plain->setup->table.height;
  return plain->setup->table.walls &&
         ((at < margin && speed < 0) || (at > side - margin && speed > 0));
}

static double get_closing(CaromBallState a, CaromBallState b) {
  return carom_vec2_dot(carom_vec2_sub(a.velocity, b.velocity),
                        carom_vec2_unit(carom_vec2_sub(b.position, a.position)));
}

static double get_radii(const Plain *plain, Meeting meeting) {
  return plain->setup->balls[meeting.a].radius + plain->setup->balls[meeting.b].radius;
}

static bool has_met(const Plain *plain, Meeting meeting, double seconds) {
  CaromBallState a = look_ahead(plain, meeting.a, seconds);
  if (meeting.wall)
    return is_past_wall(plain, a, meeting.b, plain->setup->balls[meeting.a].radius);
  CaromBallState b = look_ahead(plain, meeting.b, seconds);
  return carom_vec2_distance(a.position, b.position) < get_radii(plain, meeting) &&
         get_closing(a, b) > 0;
}

static double search_by_samples(const Plain *plain, Meeting meeting, double limit) {
  for (int i = 0; i * SAMPLE_SECONDS < limit; i++) {
    double low = i * SAMPLE_SECONDS, high = low + SAMPLE_SECONDS;
    if (!has_met(plain, meeting, high))
      continue;
    for (int k = 0; k < 50; k++)
      *(has_met(plain, meeting, (low + high) / 2) ? &high : &low) = (low + high) / 2;
    return high;
  }
  return INFINITY;
}

static double solve(const Plain *plain, Meeting meeting) {
  CaromBallState a = plain->state.balls[meeting.a];
  if (meeting.wall) {
    double speed = *component(&a.velocity, meeting.b),
           radius = plain->setup->balls[meeting.a].radius;
    double side = meeting.b == 0 ? plain->setup->table.width : plain->setup->table.height;
    double goal = speed > 0 ? side - radius : radius;
    return speed != 0 ? (goal - *component(&a.position, meeting.b)) / speed : INFINITY;
  }
  CaromBallState b = plain->state.balls[meeting.b];
  CaromVec2 d = carom_vec2_sub(b.position, a.position), v = carom_vec2_sub(b.velocity, a.velocity);
  double half = carom_vec2_dot(d, v), radii = get_radii(plain, meeting);
  double discriminant = half * half - carom_vec2_dot(v, v) * (carom_vec2_dot(d, d) - radii * radii);
  return half < 0 && discriminant > 0 ? (-half - sqrt(discriminant)) / carom_vec2_dot(v, v)
                                      : INFINITY;
}

static void consider(const Plain *plain, Meeting meeting, Meeting *first) {
  meeting.seconds = plain->setup->drag.law == CAROM_DRAG_NONE
                        ? solve(plain, meeting)
                        : search_by_samples(plain, meeting, first->seconds);
  if (meeting.seconds < first->seconds)
    *first = meeting;
}

static double get_body_mass(const Plain *plain, uint32_t body) {
  double mass = 0;
  for (uint32_t i = 0; i < plain->setup->n_balls; i++)
    mass += plain->state.balls[i].body == body ? plain->setup->balls[i].mass : 0;
  return mass;
}

static void set_body(Plain *plain, uint32_t body, CaromVec2 velocity, uint32_t new_body) {
  for (uint32_t i = 0; i < plain->setup->n_balls; i++)
    if (plain->state.balls[i].body == body) {
      plain->state.balls[i].velocity = velocity;
      plain->state.balls[i].body = new_body;
    }
}

static void bounce_off_wall(Plain *plain, uint32_t i, uint32_t axis) {
  CaromBallState ball = plain->state.balls[i];
  *component(&ball.velocity, axis) *= -plain->setup->table.restitution;
  set_body(plain, ball.body, ball.velocity, ball.body);
  plain->state.totals.wall_collisions++;
}

static void collide(Plain *plain, uint32_t i, uint32_t j) {
  CaromBallState a = plain->state.balls[i], b = plain->state.balls[j];
  double first = get_body_mass(plain, a.body), second = get_body_mass(plain, b.body);
  plain->state.totals.ball_collisions++;
  if (plain->setup->stick) {
    CaromVec2 common = carom_vec2_add_scaled(a.velocity, carom_vec2_sub(b.velocity, a.velocity),
                                             second / (first + second));
    set_body(plain, a.body, common, MIN(a.body, b.body));
    set_body(plain, b.body, common, MIN(a.body, b.body));
    return;
  }
  CaromVec2 normal = carom_vec2_unit(carom_vec2_sub(b.position, a.position));
  double impulse = (1 + plain->setup->restitution) * get_closing(a, b) / (1 / first + 1 / second);
  set_body(plain, a.body, carom_vec2_add_scaled(a.velocity, normal, -impulse / first), a.body);
  set_body(plain, b.body, carom_vec2_add_scaled(b.velocity, normal, impulse / second), b.body);
}

static void run_exactly(Plain *plain, double until) {
  uint32_t n = plain->setup->n_balls;
  for (double left = until; left > 0;) {
    Meeting first = {.seconds = plain->setup->drag.law == CAROM_DRAG_NONE ? left : MIN(left, 0.02),
                     .a = n};
    for (uint32_t a = 0; a < n; a++) {
      for (uint32_t axis = 0; plain->setup->table.walls && axis < 2; axis++)
        consider(plain, (Meeting){.a = a, .b = axis, .wall = true}, &first);
      for (uint32_t b = a + 1; b < n; b++)
        consider(plain, (Meeting){.a = a, .b = b}, &first);
    }
    for (uint32_t i = 0; i < n; i++)
      plain->state.balls[i] = look_ahead(plain, i, first.seconds);
    left -= first.seconds;
    if (first.a < n)
      (first.wall ? bounce_off_wall : collide)(plain, first.a, first.b);
  }
}

static void run_frame(Plain *plain) {
  const CaromSetup *setup = plain->setup;
  CaromBallState *balls = plain->state.balls;
  for (uint32_t a = 0; a < setup->n_balls; a++)
    for (uint32_t b = a + 1; b < setup->n_balls; b++)
      if (carom_vec2_distance(balls[a].position, balls[b].position) <
              setup->frames.contact * get_radii(plain, (Meeting){.a = a, .b = b}) &&
          get_closing(balls[a], balls[b]) > 0)
        collide(plain, a, b);
  for (uint32_t i = 0; i < setup->n_balls; i++)
    for (uint32_t axis = 0; axis < 2; axis++)
      if (is_past_wall(plain, look_ahead(plain, i, 1 / setup->frames.rate), axis,
                       setup->frames.walls == CAROM_WALLS_AT_EDGE ? setup->balls[i].radius : 0))
        bounce_off_wall(plain, i, axis);
  for (uint32_t i = 0; i < setup->n_balls; i++)
    balls[i] = look_ahead(plain, i, 1 / setup->frames.rate);
}

State plain_run(const CaromSetup *setup, double until) {
  Plain plain = {setup,
                 {.balls = g_new(CaromBallState, setup->n_balls), .n_balls = setup->n_balls}};
  for (uint32_t i = 0; i < setup->n_balls; i++)
    plain.state.balls[i] = (CaromBallState){setup->balls[i].position, setup->balls[i].velocity, i};
  if (setup->stepping == CAROM_STEPPING_EXACT)
    run_exactly(&plain, until);
  else
    for (long frame = 0; frame < lround(until * setup->frames.rate); frame++)
      run_frame(&plain);
  return plain.state;
}
