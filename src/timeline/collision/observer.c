/* A frame's numbers as they are measured in a frame of reference. */
#include "base/number.h"
#include "timeline/collision/frame.h"

static CaromObserver observe_centre_of_mass(const CaromFrame *frame) {
  CaromObserver sums = {0};
  double total = 0;
  for (uint32_t i = 0; i < frame->setup.n_balls; i++) {
    const CaromBall *ball = &frame->setup.balls[i];
    const CaromBallState *state = &frame->balls[i];
    total += ball->mass;
    sums.origin = carom_vec2_add_scaled(sums.origin, state->position, ball->mass);
    sums.velocity = carom_vec2_add_scaled(sums.velocity, state->velocity, ball->mass);
    sums.shift = carom_vec2_add_scaled(sums.shift, carom_vec2_sub(state->position, ball->position),
                                       ball->mass);
  }
  double share = total > 0 ? 1 / total : 0;
  return (CaromObserver){carom_vec2_scale(sums.origin, share),
                         carom_vec2_scale(sums.velocity, share),
                         carom_vec2_scale(sums.shift, share)};
}

CaromObserver carom_frame_get_observer(const CaromFrame *frame, CaromRide ride) {
  if (ride.kind == CAROM_RIDE_CENTRE_OF_MASS)
    return observe_centre_of_mass(frame);
  if (ride.kind != CAROM_RIDE_BALL || ride.ball >= frame->setup.n_balls)
    return (CaromObserver){0};
  const CaromBallState *state = &frame->balls[ride.ball];
  return (CaromObserver){state->position, state->velocity,
                         carom_vec2_sub(state->position, frame->setup.balls[ride.ball].position)};
}

static CaromMotion measure(const CaromFrame *frame, const CaromObserver *observer,
                           CaromVec2 position, CaromVec2 velocity, double mass) {
  /* A planet's tiny velocity is no noise while its momentum counts. */
  double scale = fmin(frame->typical_speed, frame->momentum_scale / mass);
  velocity = carom_vec2_tidy(carom_vec2_sub(velocity, observer->velocity), scale);
  return (CaromMotion){
      carom_vec2_tidy(carom_vec2_sub(position, observer->origin), frame->setup.table.width),
      velocity, carom_vec2_scale(velocity, mass), mass * carom_vec2_dot(velocity, velocity) / 2};
}

CaromMotion carom_frame_get_motion(const CaromFrame *frame, const CaromObserver *observer,
                                   uint32_t ball) {
  return measure(frame, observer, frame->balls[ball].position, frame->balls[ball].velocity,
                 frame->setup.balls[ball].mass);
}

CaromMotion carom_frame_get_total(const CaromFrame *frame, const CaromObserver *observer) {
  if (frame->setup.n_balls == 0)
    return (CaromMotion){0};
  double mass = 0, energy = 0;
  for (uint32_t i = 0; i < frame->setup.n_balls; i++) {
    CaromVec2 velocity = carom_vec2_sub(frame->balls[i].velocity, observer->velocity);
    mass += frame->setup.balls[i].mass;
    energy += frame->setup.balls[i].mass * carom_vec2_dot(velocity, velocity) / 2;
  }
  CaromObserver centre = observe_centre_of_mass(frame);
  CaromMotion total = measure(frame, observer, centre.origin, centre.velocity, mass);
  total.energy = carom_number_tidy(energy, frame->energy_scale);
  return total;
}
