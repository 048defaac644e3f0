/* The balls themselves, with their numbers, springs and bonds. */
#include "render/table/crowd.h"
#include "render/table/parts.h"

#define LARGEST_IN_CROWD 48.0 /* pixels: a larger disc is quicker as a path */
#define LARGEST_SHADED 2000.0
#define LEAST_NUMBERED 7.5
#define BOND_WIDTH 3.0

static const CaromColor black = {0, 0, 0, 1}, white = {1, 1, 1, 1};

static bool is_printed(const CaromSheet *sheet) {
  return sheet->palette->style == CAROM_STYLE_PRINT;
}

/* In print a ball is pale, so that arrows show on it and a pencil can too. */
CaromColor carom_get_ball_fill(const CaromSheet *sheet, uint32_t ball) {
  if (!is_printed(sheet) || sheet->crowded)
    return carom_sheet_get_color(sheet, ball);
  return carom_color_mix(white, black, ball % 2 ? 0.24 : 0.05);
}

double carom_get_number_size(const CaromSheet *sheet, uint32_t ball) {
  double radius = carom_sheet_get_radius(sheet, ball) / sheet->scale;
  double size = CLAMP(0.5 * radius + 6.5, 0, 24);
  return radius < LEAST_NUMBERED ? 0 : size;
}

/* A crowd is of one quiet colour, against which the few that are followed stand out. Balls that
 * can stick take their body's colour instead. */
static CaromColor get_crowd_color(const CaromSheet *sheet, uint32_t ball, CaromColor quiet) {
  if (sheet->beneath)
    return carom_color_mix(sheet->palette->ground, sheet->palette->faint_ink, 0.3);
  if (sheet->frame->setup.stick)
    return carom_sheet_get_color(sheet, sheet->frame->balls[ball].body);
  return sheet->panel->timeline->scene->collision.balls->tags[ball].color != NULL
             ? carom_sheet_get_color(sheet, ball)
             : quiet;
}

static void draw_crowd(const CaromSheet *sheet, const bool *overlaps) {
  const CaromPalette *palette = sheet->palette;
  CaromColor quiet = carom_color_mix(palette->series[0], palette->ground,
                                     palette->style <= CAROM_STYLE_DARK ? 0.45 : 0);
  CaromCrowd *crowd = carom_crowd_new(sheet->painter, sheet->area);
  for (uint32_t ball = 0; ball < sheet->n_balls; ball++) {
    CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
    double radius = carom_sheet_get_radius(sheet, ball);
    CaromColor color = overlaps != NULL && overlaps[ball] ? palette->series[1]
                                                          : get_crowd_color(sheet, ball, quiet);
    if (crowd != NULL && radius <= LARGEST_IN_CROWD)
      carom_crowd_add_disc(crowd, centre, radius, color);
    else if (carom_sheet_is_in_view(sheet, ball))
      carom_draw_dot(sheet, centre, fmax(radius, 0.4), color);
  }
  if (crowd != NULL)
    carom_crowd_finish(crowd, sheet->painter);
  for (uint32_t i = 0; i < sheet->n_featured && !sheet->beneath; i++) {
    uint32_t ball = sheet->featured[i];
    CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
    double radius = fmax(carom_sheet_get_radius(sheet, ball), 2 * sheet->scale);
    carom_draw_dot(sheet, centre, radius, carom_sheet_get_color(sheet, ball));
    carom_draw_ring(sheet, centre, radius, 1.2, palette->ink);
  }
}

static void add_stop(cairo_pattern_t *pattern, double offset, CaromColor color) {
  cairo_pattern_add_color_stop_rgba(pattern, offset, color.red, color.green, color.blue,
                                    color.alpha);
}

/* Lit softly from above. The middle keeps the ball's own colour, for its number to stand on. */
static void shade_disc(const CaromSheet *sheet, CaromVec2 centre, double radius, CaromColor color) {
  cairo_pattern_t *light =
      cairo_pattern_create_linear(centre.x - 0.5 * radius, centre.y - 0.87 * radius,
                                  centre.x + 0.5 * radius, centre.y + 0.87 * radius);
  add_stop(light, 0, carom_color_mix(color, carom_color_fade(white, color.alpha), 0.26));
  add_stop(light, 0.45, color);
  add_stop(light, 1, carom_color_mix(color, carom_color_fade(black, color.alpha), 0.15));
  carom_painter_trace_circle(sheet->painter, centre, radius);
  cairo_set_source(sheet->painter->cr, light);
  cairo_fill(sheet->painter->cr);
  cairo_pattern_destroy(light);
}

static void draw_disc(const CaromSheet *sheet, uint32_t ball, bool overlapping) {
  CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
  double radius = carom_sheet_get_radius(sheet, ball);
  CaromColor color = carom_color_fade(carom_get_ball_fill(sheet, ball), overlapping ? 0.8 : 1);
  bool plain = sheet->palette->style >= CAROM_STYLE_LIGHT_CONTRAST;
  if (plain || radius > LARGEST_SHADED)
    carom_draw_dot(sheet, centre, radius, color);
  else
    shade_disc(sheet, centre, radius, color);
  /* The rim lies inside the ball, and shows one of any colour against the cloth. */
  double rim = fmin(plain ? 1.6 : 1, radius / sheet->scale / 3);
  carom_draw_ring(sheet, centre, radius - rim * sheet->scale / 2, rim,
                  carom_color_fade(sheet->palette->ink, plain ? 1 : 0.22));
  carom_labels_avoid(sheet->labels, centre, centre, radius);
}

static bool is_stuck(const CaromSheet *sheet, uint32_t ball) {
  const CaromBallState *balls = sheet->frame->balls;
  for (uint32_t i = 0; i < sheet->n_featured; i++)
    if (sheet->featured[i] != ball && balls[sheet->featured[i]].body == balls[ball].body)
      return true;
  return false;
}

/* A shadow; or for stuck balls, one outline round them all. */
static void draw_underlay(const CaromSheet *sheet, uint32_t ball) {
  CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
  double radius = carom_sheet_get_radius(sheet, ball);
  if (is_stuck(sheet, ball)) {
    carom_draw_dot(sheet, centre, radius + BOND_WIDTH * sheet->scale, sheet->palette->wall);
  } else if (!is_printed(sheet) && sheet->n_featured <= CAROM_SEVERAL_BALLS) {
    double drop = fmin(0.08 * radius, 2.5 * sheet->scale);
    centre = carom_vec2_add(centre, carom_vec2(0.4 * drop, drop));
    carom_draw_dot(sheet, centre, radius + 0.7 * drop, carom_color_fade(black, 0.05));
    carom_draw_dot(sheet, centre, radius, carom_color_fade(black, 0.09));
  }
}

/* The lens that two balls share. */
static void tint_overlap(const CaromSheet *sheet, uint32_t first, uint32_t second) {
  const CaromPainter *painter = sheet->painter;
  CaromVec2 a = carom_sheet_get_centre(sheet, first), b = carom_sheet_get_centre(sheet, second);
  double radius_a = carom_sheet_get_radius(sheet, first);
  double radius_b = carom_sheet_get_radius(sheet, second);
  if (carom_vec2_distance(a, b) >= radius_a + radius_b)
    return;
  cairo_save(painter->cr);
  carom_painter_trace_circle(painter, a, radius_a);
  cairo_clip(painter->cr);
  carom_draw_dot(sheet, b, radius_b, carom_color_fade(sheet->palette->highlight_wash, 0.65));
  cairo_restore(painter->cr);
}

static void draw_staple(const CaromSheet *sheet, uint32_t first, uint32_t second) {
  CaromVec2 a = carom_sheet_get_centre(sheet, first), b = carom_sheet_get_centre(sheet, second);
  double radius = carom_sheet_get_radius(sheet, first);
  double other = carom_sheet_get_radius(sheet, second);
  if (carom_vec2_distance(a, b) > 1.01 * (radius + other))
    return;
  CaromVec2 along = carom_vec2_unit(carom_vec2_sub(b, a));
  double half = fmin(0.25 * fmin(radius, other), 8 * sheet->scale);
  a = carom_vec2_add_scaled(a, along, radius - half);
  b = carom_vec2_add_scaled(a, along, 2 * half);
  carom_painter_draw_line(sheet->painter, a, b, half / sheet->scale + 2, sheet->palette->ground);
  carom_painter_draw_line(sheet->painter, a, b, half / sheet->scale, sheet->palette->wall);
}

static CaromVec2 face_nearest(const CaromSheet *sheet, uint32_t ball) {
  CaromVec2 centre = carom_sheet_get_centre(sheet, ball), facing = {1, 0};
  double least = INFINITY;
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    uint32_t other = sheet->featured[i];
    CaromVec2 offset = carom_vec2_sub(carom_sheet_get_centre(sheet, other), centre);
    double gap = carom_vec2_length(offset) - carom_sheet_get_radius(sheet, other);
    if (other != ball && gap < least) {
      least = gap;
      facing = carom_vec2_unit(offset);
    }
  }
  return facing;
}

/* A coil across the rim, toward the ball that it will push. */
static void draw_spring(const CaromSheet *sheet, uint32_t ball) {
  enum { N_BENDS = 7 };
  CaromVec2 along = face_nearest(sheet, ball), across = carom_vec2_perpendicular(along);
  double radius = carom_sheet_get_radius(sheet, ball);
  double half = CLAMP(0.45 * radius, 5 * sheet->scale, 18 * sheet->scale);
  CaromVec2 middle = carom_vec2_add_scaled(carom_sheet_get_centre(sheet, ball), along, radius);
  if (!carom_rect_contains(sheet->area, middle))
    return;
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i <= N_BENDS; i++) {
      CaromVec2 bend = carom_vec2_add_scaled(middle, along, half * (2.0 * i / N_BENDS - 1));
      if (i > 0 && i < N_BENDS)
        bend = carom_vec2_add_scaled(bend, across, (i % 2 ? 0.6 : -0.6) * half);
      cairo_line_to(sheet->painter->cr, bend.x, bend.y);
    }
    carom_painter_stroke(sheet->painter, pass == 0 ? 4.5 : 1.7,
                         pass == 0 ? sheet->palette->ground : sheet->palette->ink);
  }
  CaromQuantityText energy = carom_quantity_format(
      sheet->frame->setup.balls[ball].spring, CAROM_QUANTITY_ENERGY, sheet->view->collision.digits);
  if (sheet->n_balls <= CAROM_FEW_BALLS)
    carom_labels_add(sheet->labels, energy.text, (CaromLabelSpot){middle, {0, -1}, half},
                     (CaromTextStyle){.size = CAROM_SMALL_TEXT});
}

static void draw_attachments(const CaromSheet *sheet, uint32_t place, const bool *overlaps) {
  const CaromBallState *balls = sheet->frame->balls;
  uint32_t ball = sheet->featured[place];
  for (uint32_t i = 0; i < place; i++) {
    uint32_t other = sheet->featured[i];
    if (balls[other].body == balls[ball].body)
      draw_staple(sheet, other, ball);
    else if (overlaps != NULL && overlaps[ball] && overlaps[other])
      tint_overlap(sheet, other, ball);
  }
  if (overlaps != NULL && overlaps[ball])
    carom_draw_dashed_ring(sheet, carom_sheet_get_centre(sheet, ball),
                           carom_sheet_get_radius(sheet, ball), 1.5, sheet->palette->ink);
  if (sheet->frame->setup.balls[ball].spring > 0 && !balls[ball].spring_spent)
    draw_spring(sheet, ball);
}

void carom_draw_balls(const CaromSheet *sheet) {
  g_autofree bool *overlaps = carom_frame_dup_overlaps(sheet->frame);
  if (sheet->crowded) {
    draw_crowd(sheet, overlaps);
    return;
  }
  for (uint32_t i = 0; i < sheet->n_featured; i++)
    draw_underlay(sheet, sheet->featured[i]);
  for (uint32_t i = 0; i < sheet->n_featured; i++)
    draw_disc(sheet, sheet->featured[i], overlaps != NULL && overlaps[sheet->featured[i]]);
  for (uint32_t i = 0; i < sheet->n_featured; i++)
    draw_attachments(sheet, i, overlaps);
}

void carom_draw_ball_outlines(const CaromSheet *sheet) {
  if (sheet->crowded) {
    draw_crowd(sheet, NULL);
    return;
  }
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    uint32_t ball = sheet->featured[i];
    CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
    double radius = carom_sheet_get_radius(sheet, ball);
    CaromColor color = carom_sheet_get_color(sheet, ball);
    carom_draw_dot(sheet, centre, radius, carom_color_fade(color, 0.13));
    carom_draw_dashed_ring(sheet, centre, radius, 2, color);
    carom_labels_avoid(sheet->labels, centre, centre, radius);
  }
}

void carom_draw_selection(const CaromSheet *sheet) {
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    uint32_t ball = sheet->featured[i];
    if (!carom_sheet_is_chosen(sheet, ball))
      continue;
    CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
    double radius = carom_sheet_get_radius(sheet, ball) + 4 * sheet->scale;
    bool selected = carom_target_has_ball(sheet->overlay->selected, ball);
    if (selected)
      carom_draw_ring(sheet, centre, radius, 4.5, sheet->palette->ground);
    carom_draw_ring(sheet, centre, radius, selected ? 2.5 : 3,
                    carom_color_fade(sheet->palette->accent, selected ? 1 : 0.35));
  }
}

/* False if the text does not fit inside the ball, or another lies there. */
static bool write_on_ball(const CaromSheet *sheet, uint32_t ball, const char *text, double size) {
  if (size == 0)
    return false;
  /* The ball is this text's ground, so a halo parts it from any arrow that passes under. */
  CaromPalette palette = *sheet->palette;
  CaromPainter painter = *sheet->painter;
  palette.ground = carom_get_ball_fill(sheet, ball);
  painter.palette = &palette;
  CaromTextStyle style = {.size = size, .bold = true, .anchor = {0.5, 0.5}};
  style.halo = carom_sheet_has_few(sheet) && !sheet->beneath;
  style.color =
      sheet->beneath ? carom_get_ball_ink(sheet, ball) : carom_color_get_ink(palette.ground);

  CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
  CaromRect box = carom_painter_measure_text(&painter, text, centre, &style);
  double radius = carom_sheet_get_radius(sheet, ball);
  if (box.width > 1.7 * radius || box.height > 2 * radius ||
      !carom_labels_claim(sheet->labels, box))
    return false;
  carom_painter_draw_text(&painter, text, centre, &style);
  return true;
}

/* Whether the panel on top has this ball over its number. */
static bool is_buried(const CaromSheet *sheet, uint32_t ball) {
  CaromVec2 above =
      carom_sheet_to_pixels(sheet, carom_sheet_get_top_frame(sheet)->balls[ball].position);
  return sheet->beneath && carom_vec2_distance(above, carom_sheet_get_centre(sheet, ball)) <
                               1.3 * carom_sheet_get_radius(sheet, ball);
}

static void name_ball(const CaromSheet *sheet, uint32_t ball) {
  const char *label = sheet->panel->timeline->scene->collision.balls->tags[ball].label;
  bool labelled = label != NULL && *label != '\0';
  double size = carom_get_number_size(sheet, ball);
  if (labelled && write_on_ball(sheet, ball, label, size))
    return;
  g_autofree char *number = g_strdup_printf("%u", ball + 1);
  bool numbered =
      write_on_ball(sheet, ball, number, size) || write_on_ball(sheet, ball, number, 0.75 * size);
  bool wanted = labelled ? !sheet->crowded : sheet->n_balls <= CAROM_FEW_BALLS;
  if (sheet->beneath || (numbered && !labelled) || !(wanted || carom_sheet_stands_out(sheet, ball)))
    return;
  CaromTextStyle style = {.size = 13.5, .bold = true, .color = carom_get_ball_ink(sheet, ball)};
  g_autofree char *one_line = g_strdelimit(g_strdup(labelled ? label : number), "\r\n\t", ' ');
  style.max_width = 130 * sheet->scale;
  carom_label_ball(sheet, ball, carom_vec2(-0.3, 1), one_line, style);
}

void carom_draw_ball_names(const CaromSheet *sheet) {
  for (uint32_t i = sheet->n_featured; i-- > 0;)
    if (carom_sheet_is_in_view(sheet, sheet->featured[i]) && !is_buried(sheet, sheet->featured[i]))
      name_ball(sheet, sheet->featured[i]);
}
