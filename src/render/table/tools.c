/* The centre of mass, the measuring tool and the diagram of momenta. */
#include "base/language.h"
#include "base/number.h"
#include "render/table/parts.h"

#define MARK_RADIUS 7.5
#define ARC_RADIUS 26.0

void carom_draw_centre_of_mass(const CaromTableContext *ctx) {
  if (ctx->n_balls == 0)
    return;
  CaromMotion total = carom_state_get_total(ctx->state, &ctx->observer);
  CaromVec2 at = carom_context_to_pixels(ctx, carom_vec2_add(total.position, ctx->observer.origin));
  if (!carom_rect_contains(ctx->area, at))
    return;
  const CaromPalette *palette = ctx->palette;
  double radius = MARK_RADIUS * ctx->scale;
  /* Balls that stick leave with this very velocity. */
  bool tells_velocity = !carom_context_hides_answer(ctx);
  if (tells_velocity && carom_context_shows(ctx, CAROM_SHOW_VELOCITY)) {
    CaromVec2 offset = carom_vec2_to_offset(total.velocity, ctx->layout.velocity_scale);
    carom_draw_arrow(ctx, (CaromArrow){at, carom_vec2_add(at, offset)},
                     (CaromPen){CAROM_PEN_SOLID, 1.6, palette->faint_ink});
  }
  carom_draw_dot(ctx, at, radius + 1.5 * ctx->scale, palette->ground);
  for (int quarter = 0; quarter < 4; quarter += 2) {
    cairo_move_to(ctx->painter->cr, at.x, at.y);
    cairo_arc(ctx->painter->cr, at.x, at.y, radius, quarter * G_PI_2, (quarter + 1) * G_PI_2);
  }
  carom_painter_fill(ctx->painter, palette->ink);
  carom_draw_ring(ctx, at, radius, 1.3, palette->ink);
  carom_labels_avoid(ctx->labels, at, at, radius);

  g_autoptr(GString) text = g_string_new(_("Centre of mass"));
  if (tells_velocity && carom_context_shows(ctx, CAROM_SHOW_VALUES))
    g_string_append_printf(
        text, "\n%s",
        carom_table_format_vector(ctx->panel, total.velocity, CAROM_QUANTITY_SPEED).text);
  carom_labels_add(ctx->labels, text->str, (CaromLabelSpot){at, {0, 1}, radius + 3 * ctx->scale},
                   (CaromTextStyle){.size = CAROM_SMALL_TEXT, .color = palette->faint_ink});
}

static CaromTextStyle get_measure_style(const CaromTableContext *ctx) {
  return (CaromTextStyle){.size = 13.5, .bold = true, .color = ctx->palette->highlight};
}

/* Its length is written on the side away from the other leg. */
static void draw_leg(const CaromTableContext *ctx, CaromVec2 corner, CaromVec2 end,
                     CaromVec2 other) {
  CaromVec2 from = carom_context_to_pixels(ctx, corner), to = carom_context_to_pixels(ctx, end);
  CaromVec2 aside = carom_vec2_perpendicular(carom_vec2_sub(to, from));
  if (carom_vec2_dot(aside, carom_vec2_sub(carom_context_to_pixels(ctx, other), from)) > 0)
    aside = carom_vec2_scale(aside, -1);
  if (!carom_rect_clip_segment(ctx->area, &from, &to))
    return;
  carom_painter_draw_line(ctx->painter, from, to, 6,
                          carom_color_fade(ctx->palette->highlight_wash, 0.8));
  carom_painter_draw_line(ctx->painter, from, to, 1.5, ctx->palette->highlight);
  carom_labels_avoid(ctx->labels, from, to, 2 * ctx->scale);
  CaromQuantityText length = carom_quantity_format(
      carom_vec2_distance(corner, end), CAROM_QUANTITY_LENGTH, ctx->view->collision.digits);
  CaromVec2 middle = carom_vec2_scale(carom_vec2_add(from, to), 0.5);
  carom_labels_add(ctx->labels, length.text, (CaromLabelSpot){middle, aside, 6 * ctx->scale},
                   get_measure_style(ctx));
}

static void draw_angle(const CaromTableContext *ctx, CaromVec2 corner, CaromVec2 first,
                       CaromVec2 second) {
  CaromVec2 at = carom_context_to_pixels(ctx, corner);
  CaromVec2 a = carom_vec2_to_offset(carom_vec2_sub(first, corner), ctx->layout.transform.scale);
  CaromVec2 b = carom_vec2_to_offset(carom_vec2_sub(second, corner), ctx->layout.transform.scale);
  double shorter = fmin(carom_vec2_length(a), carom_vec2_length(b));
  if (shorter == 0 || !carom_rect_contains(ctx->area, at))
    return;
  double turn = atan2(carom_vec2_cross(a, b), carom_vec2_dot(a, b));
  double start = atan2(a.y, a.x) + fmin(turn, 0), radius = fmin(ARC_RADIUS * ctx->scale, shorter);
  cairo_t *cr = ctx->painter->cr;
  cairo_move_to(cr, at.x, at.y);
  cairo_arc(cr, at.x, at.y, radius, start, start + fabs(turn));
  carom_painter_fill(ctx->painter, carom_color_fade(ctx->palette->highlight_wash, 0.55));
  cairo_arc(cr, at.x, at.y, radius, start, start + fabs(turn));
  carom_painter_stroke(ctx->painter, 1.2, ctx->palette->highlight);

  CaromQuantityText angle = carom_quantity_format(fabs(turn) * 180 / G_PI, CAROM_QUANTITY_ANGLE,
                                                  ctx->view->collision.digits);
  CaromVec2 bisector = {cos(start + fabs(turn) / 2), sin(start + fabs(turn) / 2)};
  carom_labels_add(ctx->labels, angle.text, (CaromLabelSpot){at, bisector, radius + 2 * ctx->scale},
                   get_measure_style(ctx));
}

void carom_draw_measure(const CaromTableContext *ctx) {
  const CaromVec2 *points = ctx->view->collision.measure;
  draw_angle(ctx, points[1], points[0], points[2]);
  draw_leg(ctx, points[1], points[0], points[2]);
  draw_leg(ctx, points[1], points[2], points[0]);
  for (uint32_t i = 0; i < G_N_ELEMENTS(ctx->view->collision.measure); i++)
    carom_draw_handle(ctx, (CaromTableTarget){CAROM_TABLE_PART_MEASURE, i},
                      carom_context_to_pixels(ctx, points[i]), ctx->palette->highlight);
}

/* The balls' momenta laid tip to tail on a card, with their total. */

#define MAX_LINKS 6 /* the last stands for all the remaining balls */
#define CARD_WIDTH 170.0
#define CARD_HEIGHT 128.0
#define TRACK_CARD_HEIGHT 88.0
#define INSET 8.0

typedef struct {
  CaromVec2 joints[MAX_LINKS + 1]; /* kg·m/s, from zero to the total */
  uint32_t n_links;
  CaromVec2 start;     /* the total as it was, if that is worth showing; else zero */
  CaromVec2 low, high; /* of all these */
} Chain;

static void include(Chain *chain, CaromVec2 point) {
  chain->low = carom_vec2(fmin(chain->low.x, point.x), fmin(chain->low.y, point.y));
  chain->high = carom_vec2(fmax(chain->high.x, point.x), fmax(chain->high.y, point.y));
}

static Chain get_chain(const CaromTablePanel *panel, uint32_t index) {
  const CaromPanelState *state = carom_timeline_get_state(panel->timeline, index);
  CaromObserver observer =
      carom_state_get_observer(state, panel->view->collision.reference_frames[index]);
  Chain chain = {.n_links = MIN(state->setup.n_balls, MAX_LINKS)};
  for (uint32_t i = 1; i <= chain.n_links; i++) {
    CaromVec2 joint =
        i == chain.n_links
            ? carom_state_get_total(state, &observer).momentum
            : carom_vec2_add(chain.joints[i - 1],
                             carom_state_get_motion(state, &observer, i - 1).momentum);
    chain.joints[i] = joint;
    include(&chain, joint);
  }
  double change = carom_vec2_distance(state->start.momentum, state->totals.momentum);
  if (carom_number_tidy(change, state->momentum_scale) > 0 && !state->setup.table.track &&
      panel->view->collision.reference_frames[index].kind == CAROM_REFERENCE_TABLE)
    chain.start = state->start.momentum;
  include(&chain, chain.start);
  return chain;
}

/* One scale for both panels, so that they can be compared; it changes in steps, not all along. */
static double get_scale(const CaromTableContext *ctx, CaromRect room) {
  double need = 0;
  for (uint32_t index = 0; index < ctx->panel->timeline->scene->n_panels; index++) {
    Chain chain = get_chain(ctx->panel, index);
    CaromVec2 size = carom_vec2_sub(chain.high, chain.low);
    need = fmax(need, fmax(size.x / room.width, size.y / room.height));
  }
  return need > 0 ? exp2(-ceil(3 * log2(need)) / 3) : 1;
}

/* How close the balls come to a box as they set out. It depends on the start alone, so the card
 * stays put during play. */
static double get_clearance(const CaromTableContext *ctx, CaromRect box) {
  enum { N_SAMPLES = 4 };
  double sum = 0;
  for (uint32_t i = 0; i < MIN(ctx->n_balls, CAROM_FEW_BALLS); i++) {
    const CaromBall *ball = &ctx->state->setup.balls[i];
    CaromVec2 start =
        carom_context_to_pixels(ctx, carom_vec2_add(ball->position, ctx->observer.shift));
    CaromVec2 heading = carom_vec2_to_offset(ball->velocity, ctx->layout.velocity_scale);
    for (int sample = 0; sample < N_SAMPLES; sample++) {
      CaromVec2 at = carom_vec2_add_scaled(start, heading, sample);
      sum += 1 / (20 * ctx->scale + carom_vec2_distance(carom_rect_clamp(box, at), at));
    }
  }
  return -sum;
}

/* Beside the table, where the panel has room to spare. */
static CaromRect get_card_room(const CaromTableContext *ctx) {
  CaromRect room = ctx->inner;
  if (ctx->area.width - room.width >= 2 * (CARD_WIDTH + 2 * INSET) * ctx->scale) {
    room.x = ctx->area.x;
    room.width = ctx->area.width;
  }
  return carom_rect_grow(room, -INSET * ctx->scale);
}

/* While the picture stands still, the card steps aside for balls and arrows. */
static bool place_card(const CaromTableContext *ctx, CaromRect *card) {
  CaromRect room = get_card_room(ctx);
  double width = fmin(CARD_WIDTH * ctx->scale, 0.5 * room.width);
  double height =
      fmin((ctx->layout.track ? TRACK_CARD_HEIGHT : CARD_HEIGHT) * ctx->scale, 0.55 * room.height);
  double right = room.x + room.width - width, bottom = room.y + room.height - height;
  CaromRect corners[] = {{right, bottom, width, height},
                         {right, room.y, width, height},
                         {room.x, room.y, width, height},
                         {room.x, bottom, width, height}};
  bool still = ctx->overlay->handles || ctx->state->just_before || ctx->state->just_after;
  double best = -INFINITY;
  for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
    /* On a track the velocities run along the top, so the first free corner is the best. */
    double merit = ctx->layout.track ? 0 : get_clearance(ctx, corners[i]);
    if (still)
      merit -= carom_labels_count_covered(ctx->labels, corners[i]);
    if (merit > best && carom_labels_is_free(ctx->labels, corners[i])) {
      best = merit;
      *card = corners[i];
    }
  }
  return isfinite(best) && carom_labels_claim(ctx->labels, *card);
}

/* Labelled on the side away from `middle`. */
static void draw_link(const CaromTableContext *card, CaromArrow arrow, CaromVec2 middle,
                      CaromPen pen, const char *symbol) {
  CaromVec2 half = carom_vec2_scale(carom_vec2_add(arrow.from, arrow.to), 0.5);
  CaromVec2 aside = carom_vec2_perpendicular(carom_vec2_sub(arrow.to, arrow.from));
  if (carom_vec2_dot(aside, carom_vec2_sub(half, middle)) < 0)
    aside = carom_vec2_scale(aside, -1);
  CaromLabelSpot spot = {half, aside, 5 * card->scale};
  if (card->layout.track)
    spot = (CaromLabelSpot){arrow.to, carom_vec2_sub(arrow.to, arrow.from), 3 * card->scale};
  carom_draw_arrow(card, arrow, pen);
  carom_labels_add(card->labels, symbol, spot,
                   (CaromTextStyle){.size = CAROM_SMALL_TEXT, .bold = true, .color = pen.color});
}

static void draw_chain(const CaromTableContext *card, CaromRect room) {
  Chain chain = get_chain(card->panel, card->index);
  double scale = get_scale(card, room);
  CaromVec2 middle = carom_rect_centre(room), pixels[MAX_LINKS + 1];
  CaromVec2 centre = carom_vec2_scale(carom_vec2_add(chain.low, chain.high), 0.5), mean = {0};
  for (uint32_t i = 0; i <= chain.n_links; i++) {
    pixels[i] = carom_vec2_add(
        middle, carom_vec2_to_offset(carom_vec2_sub(chain.joints[i], centre), scale));
    mean = carom_vec2_add_scaled(mean, pixels[i], 1.0 / (chain.n_links + 1));
  }

  CaromArrow start = {pixels[0],
                      carom_vec2_add(pixels[0], carom_vec2_to_offset(chain.start, scale))};
  if (carom_arrow_get_length(start) > 1) {
    CaromColor faint = card->palette->faint_ink;
    carom_draw_arrow(card, start, (CaromPen){CAROM_PEN_DASHED, 1.6, faint});
    /* Translators: in a small diagram, the total momentum at t = 0. */
    carom_label_arrow(card, start, _("p at start"), (CaromTextStyle){.size = 11.5, .color = faint});
  }

  /* The total comes first, to lie beneath. On a track each arrow has a row, the total the last. */
  for (uint32_t turn = 0; turn <= chain.n_links; turn++) {
    uint32_t link = turn == 0 ? chain.n_links : turn - 1;
    CaromArrow arrow = {pixels[turn == 0 ? 0 : link], pixels[turn == 0 ? link : link + 1]};
    if (card->layout.track)
      arrow.from.y = arrow.to.y = room.y + room.height * link / chain.n_links;
    if (turn == 0) {
      draw_link(card, arrow, mean, (CaromPen){CAROM_PEN_HOLLOW, 5, card->palette->ink},
                carom_arrow_get_length(arrow) > 0 ? "p" : "p = 0");
    } else if (carom_arrow_get_length(arrow) > 0) {
      bool rest = turn == MAX_LINKS && card->n_balls > MAX_LINKS;
      g_autofree char *symbol = rest ? g_strdup("…") : carom_dup_subscripted(card, "p", link);
      CaromColor color = rest ? card->palette->faint_ink : carom_get_ball_ink(card, link);
      draw_link(card, arrow, mean, (CaromPen){CAROM_PEN_SOLID, 2.4, color}, symbol);
    }
  }
}

void carom_draw_momentum_diagram(const CaromTableContext *ctx) {
  CaromRect box;
  if (ctx->n_balls == 0 || !place_card(ctx, &box))
    return;
  const CaromPalette *palette = ctx->palette;
  double scale = ctx->scale;
  CaromTextStyle style = {
      .size = 11.5, .color = palette->faint_ink, .max_width = box.width - 14 * scale};
  double heading = (style.size * CAROM_LINE_HEIGHT + 4) * scale;
  CaromRect below = {box.x, box.y + heading, box.width, box.height - heading};
  CaromRect room = carom_rect_grow(below, -11 * scale);
  room.x += 10 * scale;
  room.width -= 20 * scale;
  if (room.width < 20 * scale || room.height < 10 * scale)
    return;
  bool covers = carom_labels_count_covered(ctx->labels, box) > 0;
  carom_draw_card(ctx, box, carom_color_fade(palette->ground, covers ? 0.7 : 0.94),
                  carom_color_mix(palette->grid, palette->wall, 0.25));
  carom_painter_draw_text(ctx->painter, _("Momenta, tip to tail"),
                          carom_vec2(box.x + 7 * scale, box.y + 4 * scale), &style);

  g_auto(CaromLabels) labels;
  carom_labels_init(&labels, ctx->painter, carom_rect_grow(below, -scale));
  CaromTableContext card = *ctx;
  card.labels = &labels;
  draw_chain(&card, room);
  carom_labels_flush(&labels);
}
