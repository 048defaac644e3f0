#include "timeline/collision/panel-state.h"

#include "base/language.h"
#include "base/number.h"
#include "physics/arrangements.h"
#include "physics/method.h"

/* In a heap of overlapping balls there are far more pairs than balls. */
#define PAIRS_PER_BALL 200

typedef struct {
  bool *flags;
  uint64_t pairs_left;
} Overlaps;

static bool flag_pair(uint32_t first, uint32_t second, void *data) {
  Overlaps *overlaps = data;
  overlaps->flags[first] = overlaps->flags[second] = true;
  return --overlaps->pairs_left > 0;
}

bool *carom_state_dup_overlaps(const CaromPanelState *state) {
  const CaromSetup *setup = &state->setup;
  if (setup->n_balls == 0 || (setup->stepping == CAROM_STEPPING_EXACT && setup->method->respond))
    return NULL;
  g_autofree CaromBall *balls = g_memdup2(setup->balls, setup->n_balls * sizeof *balls);
  for (uint32_t i = 0; i < setup->n_balls; i++)
    balls[i].position = state->balls[i].position;
  Overlaps overlaps = {g_new0(bool, setup->n_balls), (uint64_t)PAIRS_PER_BALL * setup->n_balls};
  carom_overlaps_visit(balls, setup->n_balls, 1 - CAROM_OVERLAP_ALLOWANCE, flag_pair, &overlaps);
  return overlaps.flags;
}

char *carom_scene_dup_panel_title(const CaromScene *scene, uint32_t panel) {
  CaromSetup own = carom_scene_get_setup(scene, panel);
  CaromSetup other = carom_scene_get_setup(scene, scene->n_panels - 1 - panel);
  GString *title = g_string_new(_(own.method->name));
  if (own.stepping == CAROM_STEPPING_FRAMES)
    g_string_append_printf(title, " · %s", _("Frame by frame"));
  else if (own.stepping != other.stepping)
    g_string_append_printf(title, " · %s", _("Exact timing"));
  if (own.stick != other.stick || own.restitution != other.restitution) {
    if (own.stick)
      g_string_append_printf(title, " · %s", _("Balls stick"));
    else
      g_string_append_printf(title, " · e = %s", carom_number_brief(own.restitution, 3).text);
  }
  return g_string_free(title, FALSE);
}

const char *carom_run_status_id(CaromRunStatus status) {
  if (status == CAROM_RUN_OK)
    return "ok";
  return status == CAROM_RUN_UNDEFINED ? "undefined" : "budget";
}

const char *carom_run_status_reason(CaromRunStatus status) {
  switch (status) {
  case CAROM_RUN_UNDEFINED:
    return _("Undefined: the centres are level, so the slope formula divides by Δy = 0. "
             "Projection does the same job without dividing.");
  case CAROM_RUN_JAMMED:
    return _(
        "The balls are jammed: they collide endlessly in next to no time, so the run ends here.");
  case CAROM_RUN_EXHAUSTED:
    return _("The run ends here: it has reached the limit of 100 million collisions.");
  case CAROM_RUN_OUT_OF_FRAMES:
    return _("The run ends here: it has reached the limit of 100 million frames.");
  case CAROM_RUN_CROWDED:
    return _("The run ends here: more than 20,000 contacts would have to be solved together. "
             "The impulse method can take them pair by pair.");
  default:
    return NULL;
  }
}

static CaromObserver observe_centre_of_mass(const CaromPanelState *state) {
  CaromObserver sums = {0};
  double total = 0;
  for (uint32_t i = 0; i < state->setup.n_balls; i++) {
    const CaromBall *ball = &state->setup.balls[i];
    const CaromBallState *now = &state->balls[i];
    total += ball->mass;
    sums.origin = carom_vec2_add_scaled(sums.origin, now->position, ball->mass);
    sums.velocity = carom_vec2_add_scaled(sums.velocity, now->velocity, ball->mass);
    sums.shift = carom_vec2_add_scaled(sums.shift, carom_vec2_sub(now->position, ball->position),
                                       ball->mass);
  }
  double share = total > 0 ? 1 / total : 0;
  return (CaromObserver){carom_vec2_scale(sums.origin, share),
                         carom_vec2_scale(sums.velocity, share),
                         carom_vec2_scale(sums.shift, share)};
}

CaromObserver carom_state_get_observer(const CaromPanelState *state,
                                       CaromReferenceFrame reference) {
  if (reference.kind == CAROM_REFERENCE_CENTRE_OF_MASS)
    return observe_centre_of_mass(state);
  if (reference.kind != CAROM_REFERENCE_BALL || reference.ball >= state->setup.n_balls)
    return (CaromObserver){0};
  const CaromBallState *now = &state->balls[reference.ball];
  return (CaromObserver){
      now->position, now->velocity,
      carom_vec2_sub(now->position, state->setup.balls[reference.ball].position)};
}

static CaromMotion measure(const CaromPanelState *state, const CaromObserver *observer,
                           CaromVec2 position, CaromVec2 velocity, double mass) {
  /* A planet's tiny velocity is no noise while its momentum counts. */
  double scale = fmin(state->typical_speed, state->momentum_scale / mass);
  velocity = carom_vec2_tidy(carom_vec2_sub(velocity, observer->velocity), scale);
  return (CaromMotion){
      carom_vec2_tidy(carom_vec2_sub(position, observer->origin), state->setup.table.width),
      velocity, carom_vec2_scale(velocity, mass), mass * carom_vec2_dot(velocity, velocity) / 2};
}

CaromMotion carom_state_get_motion(const CaromPanelState *state, const CaromObserver *observer,
                                   uint32_t ball) {
  return measure(state, observer, state->balls[ball].position, state->balls[ball].velocity,
                 state->setup.balls[ball].mass);
}

CaromMotion carom_state_get_total(const CaromPanelState *state, const CaromObserver *observer) {
  if (state->setup.n_balls == 0)
    return (CaromMotion){0};
  double mass = 0, energy = 0;
  for (uint32_t i = 0; i < state->setup.n_balls; i++) {
    CaromVec2 velocity = carom_vec2_sub(state->balls[i].velocity, observer->velocity);
    mass += state->setup.balls[i].mass;
    energy += state->setup.balls[i].mass * carom_vec2_dot(velocity, velocity) / 2;
  }
  CaromObserver centre = observe_centre_of_mass(state);
  CaromMotion total = measure(state, observer, centre.origin, centre.velocity, mass);
  total.energy = carom_number_tidy(energy, state->energy_scale);
  return total;
}

char *carom_reference_frame_dup_text(CaromReferenceFrame reference) {
  if (reference.kind == CAROM_REFERENCE_BALL)
    return g_strdup_printf(_("Riding with ball %u"), reference.ball + 1);
  return reference.kind == CAROM_REFERENCE_TABLE ? NULL
                                                 : g_strdup(_("Riding with the centre of mass"));
}
