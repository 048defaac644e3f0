#include "render/table/context.h"

#include "base/number.h"
#include "timeline/collision/series.h"

#define ONE_ROW_WIDTH 410.0

bool carom_totals_take_one_row(const CaromPainter *painter, const CaromTablePanel *panel) {
  double title = carom_panel_is_overlaid(panel) ? CAROM_TOTALS_TITLE : 0;
  return panel->area.width >= (ONE_ROW_WIDTH + title) * painter->scale;
}

/* It depends on the width alone, so that the table stands still as the numbers change. */
static double get_totals_height(const CaromPainter *painter, const CaromTablePanel *panel) {
  int rows = (carom_totals_take_one_row(painter, panel) ? 1 : 2) *
             (carom_panel_is_overlaid(panel) ? 2 : 1);
  double height = (2 * CAROM_TOTALS_GAP + rows * CAROM_TOTALS_ROW) * painter->scale;
  /* Two panels that lie over each other still need their names. */
  bool empty = panel->view->collision.hide_totals && !carom_panel_is_overlaid(panel);
  return panel->bare || empty ? 0 : fmin(height, 0.45 * panel->area.height);
}

#define MARGIN 4.0 /* room for the walls */
#define GUTTER_LEFT 38.0
#define GUTTER_BELOW 19.0
#define LEAST_GRID_SPACING 40.0
#define TRACK_ASPECT 2.0

/* The scale of arrows holds while the fastest ball stays within this ratio, so that it seldom
 * jumps after a drag. One such band runs from just under 1 m/s to just over 3. */
#define BAND_RATIO 3.1
#define BAND_TOP 3.05

static CaromRect add_disc(CaromRect rect, CaromVec2 centre, double radius) {
  double left = MIN(rect.x, centre.x - radius), bottom = MIN(rect.y, centre.y - radius);
  double right = MAX(rect.x + rect.width, centre.x + radius);
  double top = MAX(rect.y + rect.height, centre.y + radius);
  return (CaromRect){left, bottom, right - left, top - bottom};
}

/* In metres: the table, and without walls every ball as it starts. Of a track, only a strip. */
static CaromRect get_world(const CaromScene *scene) {
  const CaromBalls *balls = scene->collision.balls;
  CaromTable table = scene->collision.table;
  CaromRect world = {0, 0, table.width, table.height};
  if (table.track)
    world = (CaromRect){0, balls->count > 0 ? balls->items[0].position.y : table.height / 2,
                        table.width, 0};
  for (uint32_t i = 0; i < balls->count && (table.track || !table.walls); i++) {
    const CaromBall *ball = &balls->items[i];
    if (!table.walls)
      world = add_disc(world, ball->position, 1.1 * ball->radius);
    if (table.track) {
      double height = fmax(world.height, 4.5 * ball->radius);
      world.y -= (height - world.height) / 2;
      world.height = height;
    }
  }
  return world;
}

double carom_table_get_aspect(const CaromScene *scene) {
  CaromRect world = get_world(scene);
  return scene->collision.table.track ? TRACK_ASPECT : CLAMP(world.width / world.height, 0.5, 4);
}

/* Cuts the diagram's place off `area`: at the right or below, whichever leaves the table larger. */
static CaromRect take_diagram(const CaromPainter *painter, const CaromTablePanel *panel,
                              CaromRect *area) {
  const CaromCollisionView *view = &panel->view->collision;
  if (!(view->show & CAROM_SHOW_MOMENTUM_DIAGRAM) || view->hide_totals)
    return (CaromRect){0};
  double gap = 8 * painter->scale, aspect = carom_table_get_aspect(panel->timeline->scene);
  double width = fmin(0.3 * area->width, 300 * painter->scale);
  double height = fmin(0.34 * area->height, 170 * painter->scale);
  if (fmin(area->width - width, aspect * area->height) >=
      fmin(area->width, aspect * (area->height - height))) {
    area->width -= width + gap;
    return (CaromRect){area->x + area->width + gap, area->y, width, area->height};
  }
  area->height -= height + gap;
  return (CaromRect){area->x, area->y + area->height + gap, area->width, height};
}

static CaromRect get_view_area(const CaromPainter *painter, const CaromTablePanel *panel,
                               CaromRect area) {
  if (panel->view->collision.show & CAROM_SHOW_AXES) {
    double left = panel->timeline->scene->collision.table.track ? 0 : GUTTER_LEFT * painter->scale;
    area.x += left;
    area.width -= left;
    area.height -= GUTTER_BELOW * painter->scale;
  }
  area.width = fmax(area.width, 1);
  area.height = fmax(area.height, 1);
  return area;
}

/* The greatest speed and momentum, squared. */
typedef struct {
  double speed, momentum;
} Peaks;

static void raise_peaks(Peaks *peaks, double squared_speed, double mass) {
  peaks->speed = MAX(peaks->speed, squared_speed);
  peaks->momentum = MAX(peaks->momentum, squared_speed * mass * mass);
}

static Peaks get_starting_peaks(const CaromBalls *balls) {
  Peaks peaks = {0};
  for (uint32_t i = 0; i < balls->count; i++) {
    const CaromBall *ball = &balls->items[i];
    /* A spring gives its ball about half of what it holds. */
    raise_peaks(&peaks, carom_vec2_dot(ball->velocity, ball->velocity) + ball->spring / ball->mass,
                ball->mass);
  }
  return peaks;
}

static Peaks get_present_peaks(const CaromTablePanel *panel) {
  Peaks peaks = {0};
  for (uint32_t index = 0; index < panel->timeline->scene->n_panels; index++) {
    const CaromPanelState *state = carom_timeline_get_state(panel->timeline, index);
    CaromObserver observer =
        carom_state_get_observer(state, panel->view->collision.reference_frames[index]);
    for (uint32_t i = 0; i < state->setup.n_balls; i++) {
      CaromVec2 velocity = carom_vec2_sub(state->balls[i].velocity, observer.velocity);
      raise_peaks(&peaks, carom_vec2_dot(velocity, velocity), state->setup.balls[i].mass);
    }
  }
  return peaks;
}

/* What an arrow of the usual length stands for. It gives way only to a ball that would outgrow
 * the panel, as a light one does between a heavy one and a wall. */
static double get_reference(double squared_start, double squared_now) {
  double start = squared_start > 0 ? fmax(sqrt(squared_start), 1e-30) : 2;
  double reference = 2 * pow(BAND_RATIO, ceil(log(start / BAND_TOP) / log(BAND_RATIO)));
  return fmax(reference, sqrt(squared_now) / 2.1);
}

static void scale_arrows(CaromTableLayout *layout, const CaromTablePanel *panel) {
  const CaromBalls *balls = panel->timeline->scene->collision.balls;
  CaromRect area = layout->transform.area;
  double usual = 0.235 * fmin(area.width, (layout->track ? 3 : 1.7) * area.height);
  if (balls->count > CAROM_SEVERAL_BALLS)
    usual *= fmax(sqrt((double)CAROM_SEVERAL_BALLS / balls->count), 0.22);
  Peaks start = get_starting_peaks(balls);
  Peaks now = balls->count > CAROM_SEVERAL_BALLS ? start : get_present_peaks(panel);
  layout->velocity_scale = usual / get_reference(start.speed, now.speed);
  /* Shorter, so that with a mass of 1 kg the two arrows do not end at one point. */
  layout->momentum_scale = 0.72 * usual / get_reference(start.momentum, now.momentum);
}

static CaromTableLayout get_layout(const CaromPainter *painter, const CaromTablePanel *panel) {
  if (panel->overlay.frozen != NULL)
    return *panel->overlay.frozen;
  const CaromScene *scene = panel->timeline->scene;
  CaromObserver observer =
      carom_state_get_observer(carom_timeline_get_state(panel->timeline, panel->panel),
                               panel->view->collision.reference_frames[panel->panel]);
  double totals = get_totals_height(painter, panel);
  CaromRect area = panel->area;
  area.height -= totals;
  CaromRect diagram = take_diagram(painter, panel, &area);
  area = get_view_area(painter, panel, area);
  double margin = (scene->collision.table.track && scene->collision.table.walls ? 3.5 : 1) *
                  MARGIN * painter->scale;

  CaromTableLayout layout = {
      .transform = carom_transform_fit(get_world(scene), carom_rect_grow(area, -margin),
                                       panel->view->camera, true),
      .diagram = diagram,
      .totals = {panel->area.x, panel->area.y + panel->area.height - totals, panel->area.width,
                 totals},
      .observer_velocity = observer.velocity,
      .track = scene->collision.table.track,
  };
  layout.transform.area = area;
  layout.transform.centre = carom_vec2_add(layout.transform.centre, observer.shift);
  layout.grid_step =
      carom_number_round_step(LEAST_GRID_SPACING * sqrt(painter->scale) / layout.transform.scale);
  scale_arrows(&layout, panel);
  return layout;
}

#define LEAST_RADIUS 2.5
#define LANE_PITCH 21.0
#define FIRST_LANE 17.0

CaromVec2 carom_context_get_centre(const CaromTableContext *ctx, uint32_t ball) {
  return carom_context_to_pixels(ctx, ctx->state->balls[ball].position);
}

double carom_context_get_radius(const CaromTableContext *ctx, uint32_t ball) {
  double radius = ctx->state->setup.balls[ball].radius * ctx->layout.transform.scale;
  return ctx->n_balls > CAROM_MAX_FEATURED ? radius : MAX(radius, LEAST_RADIUS * ctx->scale);
}

CaromColor carom_context_get_color(const CaromTableContext *ctx, uint32_t ball) {
  const CaromBallTag *tag = &ctx->panel->timeline->scene->collision.balls->tags[ball];
  return carom_palette_get_ball_color(ctx->palette, ball, tag->color);
}

bool carom_context_is_in_view(const CaromTableContext *ctx, uint32_t ball) {
  CaromVec2 centre = carom_context_get_centre(ctx, ball);
  return carom_rect_contains(ctx->area, centre) ||
         carom_vec2_distance(carom_rect_clamp(ctx->area, centre), centre) <
             carom_context_get_radius(ctx, ball);
}

bool carom_context_is_chosen(const CaromTableContext *ctx, uint32_t ball) {
  return carom_target_has_ball(ctx->overlay->selected, ball) ||
         carom_target_has_ball(ctx->overlay->hovered, ball);
}

/* The collision at the playhead, unless it is of a whole group. */
static const CaromCollision *get_pair(const CaromTableContext *ctx) {
  const CaromPanelState *state = ctx->state;
  const CaromCollision *contact = state->just_after ? state->just_after : state->just_before;
  return contact && contact->impact.n_parties <= 2 ? contact : NULL;
}

bool carom_context_stands_out(const CaromTableContext *ctx, uint32_t ball) {
  const CaromCollision *pair = get_pair(ctx);
  for (uint32_t i = 0; pair && i < pair->impact.n_parties; i++)
    if (pair->impact.parties[i].ball == ball)
      return true;
  return carom_context_is_chosen(ctx, ball);
}

CaromMotion carom_context_get_motion(const CaromTableContext *ctx, uint32_t ball) {
  return carom_state_get_motion(ctx->state, &ctx->observer, ball);
}

static void feature_target(CaromTableContext *ctx, CaromTableTarget target) {
  if (target.index >= ctx->n_balls || !carom_target_has_ball(target, target.index))
    return;
  for (uint32_t i = 0; i < ctx->n_featured; i++)
    if (ctx->featured[i] == target.index)
      return;
  ctx->featured[ctx->n_featured++] = target.index;
}

static void choose_featured(CaromTableContext *ctx) {
  ctx->n_featured = 0;
  ctx->crowded = false;
  for (uint32_t ball = 0; ball < ctx->n_balls && !ctx->crowded; ball++) {
    if (ctx->n_balls > CAROM_MAX_FEATURED && !carom_context_is_in_view(ctx, ball))
      continue;
    ctx->crowded = ctx->n_featured == CAROM_MAX_FEATURED;
    if (!ctx->crowded)
      ctx->featured[ctx->n_featured++] = ball;
  }
  if (ctx->crowded) {
    const CaromFollowed *followed = carom_timeline_get_followed(ctx->panel->timeline);
    ctx->n_featured = followed->count;
    memcpy(ctx->featured, followed->balls, followed->count * sizeof(uint32_t));
    const CaromCollision *contact = get_pair(ctx);
    for (uint32_t i = 0; contact && i < contact->impact.n_parties; i++)
      feature_target(ctx,
                     (CaromTableTarget){CAROM_TABLE_PART_BALL, contact->impact.parties[i].ball});
  }
  feature_target(ctx, ctx->overlay->selected);
  feature_target(ctx, ctx->overlay->hovered);
}

static CaromRect find_inner(const CaromTableContext *ctx) {
  CaromTable table = ctx->state->setup.table;
  if (!table.walls || table.track || ctx->reference.kind != CAROM_REFERENCE_TABLE)
    return ctx->area;
  CaromVec2 corner = carom_context_to_pixels(ctx, carom_vec2(0, table.height));
  double scale = ctx->layout.transform.scale;
  CaromRect cloth = carom_rect_intersect(
      ctx->area, (CaromRect){corner.x, corner.y, table.width * scale, table.height * scale});
  bool roomy = cloth.width >= fmin(0.6 * ctx->area.width, 280 * ctx->scale) &&
               cloth.height >= fmin(0.6 * ctx->area.height, 170 * ctx->scale);
  return roomy ? cloth : ctx->area;
}

CaromReferenceFrame carom_panel_get_reference_frame(const CaromTablePanel *panel) {
  CaromReferenceFrame reference = panel->view->collision.reference_frames[panel->panel];
  if (reference.kind == CAROM_REFERENCE_BALL &&
      reference.ball >= panel->timeline->scene->collision.balls->count)
    reference.kind = CAROM_REFERENCE_TABLE;
  return reference;
}

CaromTableContext carom_context_make(const CaromPainter *painter, const CaromTablePanel *panel) {
  const CaromPanelState *state = carom_timeline_get_state(panel->timeline, panel->panel);
  CaromReferenceFrame reference = carom_panel_get_reference_frame(panel);
  CaromTableContext ctx = {
      .painter = painter,
      .palette = painter->palette,
      .scale = painter->scale,
      .panel = panel,
      .overlay = &panel->overlay,
      .view = panel->view,
      .show = panel->view->collision.show,
      .layout = get_layout(painter, panel),
      .index = panel->panel,
      .state = state,
      .n_balls = state->setup.n_balls,
      .reference = reference,
      .observer = carom_state_get_observer(state, reference),
  };
  /* A measuring tool may have been saved lying along the paths to come. */
  if (carom_context_hides_answer(&ctx))
    ctx.show &= ~(unsigned)(CAROM_SHOW_COMPONENTS | CAROM_SHOW_MEASURE);
  ctx.area = ctx.layout.transform.area;
  ctx.inner = find_inner(&ctx);
  for (uint32_t ball = 0; ctx.layout.track && ball < ctx.n_balls; ball++)
    ctx.largest_radius = fmax(ctx.largest_radius, carom_context_get_radius(&ctx, ball));
  choose_featured(&ctx);
  return ctx;
}

CaromTableContext carom_context_make_beneath(const CaromTableContext *top) {
  CaromTableContext ctx = *top;
  ctx.index = 1 - top->index;
  ctx.beneath = true;
  ctx.state = carom_timeline_get_state(top->panel->timeline, ctx.index);
  choose_featured(&ctx);
  return ctx;
}

/* Neighbours take turns at two lanes. Velocities go above the track and momenta below. */
static double get_lane_offset(const CaromTableContext *ctx, CaromLane lane, uint32_t ball) {
  bool outer = ctx->beneath || lane == CAROM_LANE_GHOST ||
               (lane == CAROM_LANE_CHANGE && carom_context_shows(ctx, CAROM_SHOW_MOMENTUM));
  double room = ctx->area.height / 2;
  double first = fmin(ctx->largest_radius + FIRST_LANE * ctx->scale, 0.55 * room);
  double pitch = fmin(LANE_PITCH * ctx->scale, (room - first) / 3.6);
  double offset = first + pitch * ((outer ? 2 : 0) + ball % 2);
  return lane <= CAROM_LANE_GHOST ? -offset : offset;
}

CaromArrow carom_context_get_arrow(const CaromTableContext *ctx, CaromLane lane, uint32_t ball,
                                   CaromVec2 centre, CaromVec2 vector) {
  double factor =
      lane <= CAROM_LANE_GHOST ? ctx->layout.velocity_scale : ctx->layout.momentum_scale;
  if (ctx->layout.track)
    centre.y += get_lane_offset(ctx, lane, ball);
  return (CaromArrow){centre, carom_vec2_add(centre, carom_vec2_to_offset(vector, factor))};
}

CaromQuantityText carom_table_format_vector(const CaromTablePanel *panel, CaromVec2 vector,
                                            CaromQuantity quantity) {
  return panel->timeline->scene->collision.table.track
             ? carom_quantity_format(vector.x, quantity, panel->view->collision.digits)
             : carom_quantity_format_vector(vector, quantity, panel->view->collision.digits);
}

CaromQuantityText carom_table_format_size(const CaromTablePanel *panel, CaromVec2 vector,
                                          CaromQuantity quantity) {
  double size =
      panel->timeline->scene->collision.table.track ? vector.x : carom_vec2_length(vector);
  return carom_quantity_format(size, quantity, panel->view->collision.digits);
}
