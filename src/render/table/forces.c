/* Force arrows: of a collision that is looked into, and along a track. Each leaves its body on the
 * side toward which it pushes. */
#include "render/table/parts.h"

#define FORCE_WIDTH 5.0
#define STACK_PITCH 20.0 /* between two arrows on one side of a body */

/* The arrows of one body. */
typedef struct {
  const CaromTableContext *ctx;
  CaromBodyShape shape;
  double peak;  /* the force that an arrow of full length stands for */
  int drawn[2]; /* so far, backward and forward */
} Forces;

/* `symbol` may be NULL. */
static void draw_force(Forces *forces, CaromVec2 force, const char *symbol) {
  const CaromTableContext *ctx = forces->ctx;
  double size = carom_vec2_length(force);
  if (!(size > 1e-9 * forces->peak))
    return;
  CaromVec2 along = carom_vec2_unit(carom_context_to_offset(ctx, force, 1));
  CaromVec2 from = carom_vec2_add_scaled(forces->shape.centre, along,
                                         carom_shape_get_reach(&forces->shape, along));
  int earlier = forces->drawn[force.x > 0]++;
  from = carom_vec2_add_scaled(from, ctx->layout.rail.up, earlier * STACK_PITCH * ctx->scale);
  double full = 0.62 * ctx->layout.velocity_scale * ctx->layout.ranges.speed;
  CaromArrow arrow = {from,
                      carom_vec2_add_scaled(from, along, full * fmin(size / forces->peak, 2))};
  /* One that would run through the floor and out of the view stands beside its body instead. */
  double excess = arrow.to.y - (ctx->area.y + ctx->area.height - 1.5 * ctx->layout.rim);
  if (ctx->layout.rail.vertical && excess > 0 &&
      carom_rect_contains(ctx->area, forces->shape.centre)) {
    CaromVec2 shift = carom_vec2_add_scaled(carom_vec2(0, -excess), ctx->layout.rail.up,
                                            -forces->shape.half_height - 12 * ctx->scale);
    arrow = (CaromArrow){carom_vec2_add(arrow.from, shift), carom_vec2_add(arrow.to, shift)};
  }
  CaromColor color = ctx->palette->force;
  carom_draw_arrow(ctx, arrow, (CaromPen){CAROM_PEN_SOLID, FORCE_WIDTH, color});
  if (!carom_context_shows(ctx, CAROM_SHOW_VALUES) ||
      (ctx->n_balls > 4 && ctx->overlay->n_squashed == 0))
    return;
  CaromQuantityText value =
      carom_quantity_format(size, CAROM_QUANTITY_FORCE, ctx->view->collision.digits);
  g_autofree char *text =
      symbol ? g_strdup_printf("%s = %s", symbol, value.text) : g_strdup(value.text);
  CaromTextStyle style = {.size = symbol ? 14 : 16, .bold = true, .color = color};
  if (symbol)
    carom_label_arrow(ctx, arrow, text, style);
  else
    carom_label_lane(ctx, arrow, text, style);
}

/* A spring takes up the energy of the pair's relative motion, beside what it starts with. */
static double estimate_spring_force(const CaromPanelState *state, const CaromPairRule *rule) {
  const CaromBall *a = &state->setup.balls[rule->first], *b = &state->setup.balls[rule->second];
  double compression = carom_pair_rule_get_compression(rule, state->setup.balls);
  double speed = fabs(a->velocity.x - b->velocity.x);
  if (!rule->attached)
    compression = fmax(compression, 0);
  if (speed == 0 && compression == 0)
    speed = state->typical_speed;
  return hypot(rule->stiffness * compression,
               speed * sqrt(rule->stiffness / (1 / a->mass + 1 / b->mass)));
}

/* From the start alone, so that the arrows keep one scale through the run. */
static double estimate_peak(const CaromPanelState *state) {
  const CaromSetup *setup = &state->setup;
  CaromVec2 gravity = carom_setup_get_gravity(setup);
  double peak = 0;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    double pull = fmax(fabs(gravity.x), carom_setup_get_mu(setup, i) * fabs(gravity.y));
    peak = fmax(peak, fmax(fabs(setup->balls[i].force), setup->balls[i].mass * pull));
  }
  for (uint32_t i = 0; i < setup->n_pairs; i++) {
    const CaromPairRule *rule = &setup->pairs[i];
    if (rule->kind == CAROM_PAIR_SPRING)
      peak = fmax(peak, estimate_spring_force(state, rule));
    else if (rule->kind == CAROM_PAIR_RESISTANCE)
      peak = fmax(peak, rule->resistance);
    else if (rule->kind == CAROM_PAIR_RIDING)
      peak = fmax(peak, rule->mu * setup->balls[rule->first].mass * fabs(gravity.y));
  }
  return peak;
}

static void draw_track_forces(const CaromTableContext *ctx, uint32_t ball, double peak) {
  const CaromSetup *setup = &ctx->state->setup;
  const CaromBodyForces *own = &ctx->state->track->bodies[ball];
  Forces forces = {ctx, carom_context_get_shape(ctx, ball), peak};
  draw_force(&forces, carom_vec2(own->friction, 0), "f");
  for (uint32_t i = 0; i < setup->n_pairs; i++) {
    const CaromPairRule *rule = &setup->pairs[i];
    double force = ctx->state->track->pairs[i].force * (rule->second == ball ? 1 : -1);
    if ((rule->first == ball || rule->second == ball) && rule->kind != CAROM_PAIR_RELEASE)
      draw_force(&forces, carom_vec2(force, 0), NULL);
  }
  draw_force(&forces, carom_vec2(own->applied, 0), "F");
  /* In free fall the weight goes without saying, and its arrow would only run into the floor. */
  if (!ctx->layout.rail.vertical || fabs(own->net - own->weight) > 1e-9 * peak)
    draw_force(&forces, carom_vec2(own->weight, 0),
               fabs(setup->table.slope) == 90 ? "mg" : "mg sin θ");
  draw_force(&forces, carom_vec2(own->from_left, 0), NULL);
  draw_force(&forces, carom_vec2(own->from_right, 0), NULL);
}

void carom_draw_forces(const CaromTableContext *ctx) {
  const CaromTableOverlay *overlay = ctx->overlay;
  for (uint32_t i = 0; i < overlay->n_squashed && overlay->peak_force > 0; i++) {
    const CaromSquashedBody *body = &overlay->squashed[i];
    if (body->ball < ctx->n_balls)
      draw_force(&(Forces){ctx, carom_context_get_shape(ctx, body->ball), overlay->peak_force},
                 body->force, NULL);
  }
  /* Beside the force of an impact, the others are too small to draw. */
  if (ctx->state->track == NULL || overlay->n_squashed > 0 ||
      !carom_context_shows(ctx, CAROM_SHOW_FORCES))
    return;
  double peak = estimate_peak(ctx->state);
  for (uint32_t ball = 0; ball < ctx->n_balls && peak > 0; ball++)
    draw_track_forces(ctx, ball, peak);
}
