#include "render/table/sheet.h"

#include "timeline/collision/trails.h"

#define LEAST_RADIUS 2.5
#define LANE_PITCH 21.0
#define FIRST_LANE 17.0

CaromVec2 carom_sheet_get_centre(const CaromSheet *sheet, uint32_t ball) {
  return carom_sheet_to_pixels(sheet, sheet->frame->balls[ball].position);
}

double carom_sheet_get_radius(const CaromSheet *sheet, uint32_t ball) {
  double radius = sheet->frame->setup.balls[ball].radius * sheet->layout.transform.scale;
  return sheet->n_balls > CAROM_MAX_FEATURED ? radius : MAX(radius, LEAST_RADIUS * sheet->scale);
}

CaromColor carom_sheet_get_color(const CaromSheet *sheet, uint32_t ball) {
  const CaromBallTag *tag = &sheet->panel->timeline->scene->collision.balls->tags[ball];
  return carom_palette_get_ball_color(sheet->palette, ball, tag->color);
}

bool carom_sheet_is_in_view(const CaromSheet *sheet, uint32_t ball) {
  CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
  return carom_rect_contains(sheet->area, centre) ||
         carom_vec2_distance(carom_rect_clamp(sheet->area, centre), centre) <
             carom_sheet_get_radius(sheet, ball);
}

bool carom_sheet_is_chosen(const CaromSheet *sheet, uint32_t ball) {
  return carom_target_has_ball(sheet->overlay->selected, ball) ||
         carom_target_has_ball(sheet->overlay->hovered, ball);
}

/* The collision at the playhead, unless it is of a whole group. */
static const CaromCollision *get_pair(const CaromSheet *sheet) {
  const CaromFrame *frame = sheet->frame;
  const CaromCollision *contact = frame->just_after ? frame->just_after : frame->just_before;
  return contact && contact->impact.n_parties <= 2 ? contact : NULL;
}

bool carom_sheet_stands_out(const CaromSheet *sheet, uint32_t ball) {
  const CaromCollision *pair = get_pair(sheet);
  for (uint32_t i = 0; pair && i < pair->impact.n_parties; i++)
    if (pair->impact.parties[i].ball == ball)
      return true;
  return carom_sheet_is_chosen(sheet, ball);
}

CaromMotion carom_sheet_get_motion(const CaromSheet *sheet, uint32_t ball) {
  return carom_frame_get_motion(sheet->frame, &sheet->observer, ball);
}

static void feature_target(CaromSheet *sheet, CaromTableTarget target) {
  if (target.index >= sheet->n_balls || !carom_target_has_ball(target, target.index))
    return;
  for (uint32_t i = 0; i < sheet->n_featured; i++)
    if (sheet->featured[i] == target.index)
      return;
  sheet->featured[sheet->n_featured++] = target.index;
}

static void choose_featured(CaromSheet *sheet) {
  sheet->n_featured = 0;
  sheet->crowded = false;
  for (uint32_t ball = 0; ball < sheet->n_balls && !sheet->crowded; ball++) {
    if (sheet->n_balls > CAROM_MAX_FEATURED && !carom_sheet_is_in_view(sheet, ball))
      continue;
    sheet->crowded = sheet->n_featured == CAROM_MAX_FEATURED;
    if (!sheet->crowded)
      sheet->featured[sheet->n_featured++] = ball;
  }
  if (sheet->crowded) {
    const CaromFollowed *followed = carom_timeline_get_followed(sheet->panel->timeline);
    sheet->n_featured = followed->count;
    memcpy(sheet->featured, followed->balls, followed->count * sizeof(uint32_t));
    const CaromCollision *contact = get_pair(sheet);
    for (uint32_t i = 0; contact && i < contact->impact.n_parties; i++)
      feature_target(sheet,
                     (CaromTableTarget){CAROM_TABLE_PART_BALL, contact->impact.parties[i].ball});
  }
  feature_target(sheet, sheet->overlay->selected);
  feature_target(sheet, sheet->overlay->hovered);
}

static CaromRect find_inner(const CaromSheet *sheet) {
  CaromTable table = sheet->frame->setup.table;
  if (!table.walls || table.track || sheet->ride.kind != CAROM_RIDE_TABLE)
    return sheet->area;
  CaromVec2 corner = carom_sheet_to_pixels(sheet, carom_vec2(0, table.height));
  double scale = sheet->layout.transform.scale;
  CaromRect cloth = carom_rect_intersect(
      sheet->area, (CaromRect){corner.x, corner.y, table.width * scale, table.height * scale});
  bool roomy = cloth.width >= fmin(0.6 * sheet->area.width, 280 * sheet->scale) &&
               cloth.height >= fmin(0.6 * sheet->area.height, 170 * sheet->scale);
  return roomy ? cloth : sheet->area;
}

CaromRide carom_panel_get_ride(const CaromTablePanel *panel) {
  CaromRide ride = panel->view->collision.rides[panel->panel];
  if (ride.kind == CAROM_RIDE_BALL && ride.ball >= panel->timeline->scene->collision.balls->count)
    ride.kind = CAROM_RIDE_TABLE;
  return ride;
}

CaromSheet carom_sheet_make(const CaromPainter *painter, const CaromTablePanel *panel) {
  const CaromFrame *frame = carom_timeline_get_frame(panel->timeline, panel->panel);
  CaromRide ride = carom_panel_get_ride(panel);
  CaromSheet sheet = {
      .painter = painter,
      .palette = painter->palette,
      .scale = painter->scale,
      .panel = panel,
      .overlay = &panel->overlay,
      .view = panel->view,
      .layout = carom_table_get_layout(painter, panel),
      .index = panel->panel,
      .frame = frame,
      .n_balls = frame->setup.n_balls,
      .ride = ride,
      .observer = carom_frame_get_observer(frame, ride),
  };
  sheet.area = sheet.layout.transform.area;
  sheet.inner = find_inner(&sheet);
  for (uint32_t ball = 0; sheet.layout.track && ball < sheet.n_balls; ball++)
    sheet.largest_radius = fmax(sheet.largest_radius, carom_sheet_get_radius(&sheet, ball));
  choose_featured(&sheet);
  return sheet;
}

CaromSheet carom_sheet_make_beneath(const CaromSheet *top) {
  CaromSheet sheet = *top;
  sheet.index = 1 - top->index;
  sheet.beneath = true;
  sheet.frame = carom_timeline_get_frame(top->panel->timeline, sheet.index);
  choose_featured(&sheet);
  return sheet;
}

/* Neighbours take turns at two lanes. Velocities go above the track and momenta below. */
static double get_lane_offset(const CaromSheet *sheet, CaromLane lane, uint32_t ball) {
  bool outer = sheet->beneath || lane == CAROM_LANE_GHOST ||
               (lane == CAROM_LANE_CHANGE && carom_sheet_shows(sheet, CAROM_SHOW_MOMENTUM));
  double room = sheet->area.height / 2;
  double first = fmin(sheet->largest_radius + FIRST_LANE * sheet->scale, 0.55 * room);
  double pitch = fmin(LANE_PITCH * sheet->scale, (room - first) / 3.6);
  double offset = first + pitch * ((outer ? 2 : 0) + ball % 2);
  return lane <= CAROM_LANE_GHOST ? -offset : offset;
}

CaromArrow carom_sheet_get_arrow(const CaromSheet *sheet, CaromLane lane, uint32_t ball,
                                 CaromVec2 centre, CaromVec2 vector) {
  double factor =
      lane <= CAROM_LANE_GHOST ? sheet->layout.velocity_scale : sheet->layout.momentum_scale;
  if (sheet->layout.track)
    centre.y += get_lane_offset(sheet, lane, ball);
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
