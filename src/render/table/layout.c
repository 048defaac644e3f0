/* Where the table goes on a panel, and how long its arrows are. */
#include "base/number.h"
#include "render/table/parts.h"

#define MARGIN 4.0 /* room for the walls */
#define GUTTER_LEFT 38.0
#define GUTTER_BELOW 19.0
#define LEAST_GRID_SPACING 40.0
#define REST_ZONE 6.0 /* pixels */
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

static CaromRect get_view_area(const CaromPainter *painter, const CaromTablePanel *panel,
                               double totals_height) {
  CaromRect area = panel->area;
  area.height -= totals_height;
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
    const CaromFrame *frame = carom_timeline_get_frame(panel->timeline, index);
    CaromObserver observer = carom_frame_get_observer(frame, panel->view->collision.rides[index]);
    for (uint32_t i = 0; i < frame->setup.n_balls; i++) {
      CaromVec2 velocity = carom_vec2_sub(frame->balls[i].velocity, observer.velocity);
      raise_peaks(&peaks, carom_vec2_dot(velocity, velocity), frame->setup.balls[i].mass);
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

CaromTableLayout carom_table_get_layout(const CaromPainter *painter, const CaromTablePanel *panel) {
  if (panel->overlay.frozen != NULL)
    return *panel->overlay.frozen;
  const CaromScene *scene = panel->timeline->scene;
  CaromObserver observer =
      carom_frame_get_observer(carom_timeline_get_frame(panel->timeline, panel->panel),
                               panel->view->collision.rides[panel->panel]);
  double totals = carom_get_totals_height(painter, panel);
  CaromRect area = get_view_area(painter, panel, totals);
  double margin = (scene->collision.table.track && scene->collision.table.walls ? 3.5 : 1) *
                  MARGIN * painter->scale;

  CaromTableLayout layout = {
      .transform = carom_transform_fit(get_world(scene), carom_rect_grow(area, -margin),
                                       panel->view->camera, true),
      .totals = {panel->area.x, panel->area.y + panel->area.height - totals, panel->area.width,
                 totals},
      .frame_velocity = observer.velocity,
      .track = scene->collision.table.track,
  };
  layout.transform.area = area;
  layout.transform.centre = carom_vec2_add(layout.transform.centre, observer.shift);
  layout.grid_step =
      carom_number_round_step(LEAST_GRID_SPACING * sqrt(painter->scale) / layout.transform.scale);
  scale_arrows(&layout, panel);
  return layout;
}

CaromVec2 carom_table_tip_to_velocity(const CaromTableLayout *layout, CaromVec2 position,
                                      CaromVec2 tip) {
  CaromVec2 offset = carom_vec2_sub(tip, carom_transform_to_pixels(&layout->transform, position));
  if (layout->track)
    offset.y = 0;
  if (carom_vec2_length(offset) < REST_ZONE)
    return layout->frame_velocity;
  return carom_vec2_add(layout->frame_velocity,
                        carom_vec2_to_offset(offset, 1 / layout->velocity_scale));
}
