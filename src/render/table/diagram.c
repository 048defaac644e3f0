/* The balls' momenta laid tip to tail on a card, with their total. */
#include "base/language.h"
#include "base/number.h"
#include "render/table/parts.h"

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
  const CaromFrame *frame = carom_timeline_get_frame(panel->timeline, index);
  CaromObserver observer = carom_frame_get_observer(frame, panel->view->collision.rides[index]);
  Chain chain = {.n_links = MIN(frame->setup.n_balls, MAX_LINKS)};
  for (uint32_t i = 1; i <= chain.n_links; i++) {
    CaromVec2 joint =
        i == chain.n_links
            ? carom_frame_get_total(frame, &observer).momentum
            : carom_vec2_add(chain.joints[i - 1],
                             carom_frame_get_motion(frame, &observer, i - 1).momentum);
    chain.joints[i] = joint;
    include(&chain, joint);
  }
  double change = carom_vec2_distance(frame->start.momentum, frame->totals.momentum);
  if (carom_number_tidy(change, frame->momentum_scale) > 0 && !frame->setup.table.track &&
      panel->view->collision.rides[index].kind == CAROM_RIDE_TABLE)
    chain.start = frame->start.momentum;
  include(&chain, chain.start);
  return chain;
}

/* One scale for both panels, so that they can be compared; it changes in steps, not all along. */
static double get_scale(const CaromSheet *sheet, CaromRect room) {
  double need = 0;
  for (uint32_t index = 0; index < sheet->panel->timeline->scene->n_panels; index++) {
    Chain chain = get_chain(sheet->panel, index);
    CaromVec2 size = carom_vec2_sub(chain.high, chain.low);
    need = fmax(need, fmax(size.x / room.width, size.y / room.height));
  }
  return need > 0 ? exp2(-ceil(3 * log2(need)) / 3) : 1;
}

/* How close the balls come to a box as they set out. It depends on the start alone, so the card
 * stays put during play. */
static double get_clearance(const CaromSheet *sheet, CaromRect box) {
  enum { N_SAMPLES = 4 };
  double sum = 0;
  for (uint32_t i = 0; i < MIN(sheet->n_balls, CAROM_FEW_BALLS); i++) {
    const CaromBall *ball = &sheet->frame->setup.balls[i];
    CaromVec2 start =
        carom_sheet_to_pixels(sheet, carom_vec2_add(ball->position, sheet->observer.shift));
    CaromVec2 heading = carom_vec2_to_offset(ball->velocity, sheet->layout.velocity_scale);
    for (int sample = 0; sample < N_SAMPLES; sample++) {
      CaromVec2 at = carom_vec2_add_scaled(start, heading, sample);
      sum += 1 / (20 * sheet->scale + carom_vec2_distance(carom_rect_clamp(box, at), at));
    }
  }
  return -sum;
}

/* Beside the table, where the panel has room to spare. */
static CaromRect get_card_room(const CaromSheet *sheet) {
  CaromRect room = sheet->inner;
  if (sheet->area.width - room.width >= 2 * (CARD_WIDTH + 2 * INSET) * sheet->scale) {
    room.x = sheet->area.x;
    room.width = sheet->area.width;
  }
  return carom_rect_grow(room, -INSET * sheet->scale);
}

/* While the picture stands still, the card steps aside for balls and arrows. */
static bool place_card(const CaromSheet *sheet, CaromRect *card) {
  CaromRect room = get_card_room(sheet);
  double width = fmin(CARD_WIDTH * sheet->scale, 0.5 * room.width);
  double height = fmin((sheet->layout.track ? TRACK_CARD_HEIGHT : CARD_HEIGHT) * sheet->scale,
                       0.55 * room.height);
  double right = room.x + room.width - width, bottom = room.y + room.height - height;
  CaromRect corners[] = {{right, bottom, width, height},
                         {right, room.y, width, height},
                         {room.x, room.y, width, height},
                         {room.x, bottom, width, height}};
  bool still = sheet->overlay->handles || sheet->frame->just_before || sheet->frame->just_after;
  double best = -INFINITY;
  for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
    /* On a track the velocities run along the top, so the first free corner is the best. */
    double merit = sheet->layout.track ? 0 : get_clearance(sheet, corners[i]);
    if (still)
      merit -= carom_labels_count_covered(sheet->labels, corners[i]);
    if (merit > best && carom_labels_is_free(sheet->labels, corners[i])) {
      best = merit;
      *card = corners[i];
    }
  }
  return isfinite(best) && carom_labels_claim(sheet->labels, *card);
}

/* Labelled on the side away from `middle`. */
static void draw_link(const CaromSheet *card, CaromArrow arrow, CaromVec2 middle, CaromPen pen,
                      const char *symbol) {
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

static void draw_chain(const CaromSheet *card, CaromRect room) {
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
      g_autofree char *symbol = rest ? g_strdup("…") : carom_dup_subscripted("p", link);
      CaromColor color = rest ? card->palette->faint_ink : carom_get_ball_ink(card, link);
      draw_link(card, arrow, mean, (CaromPen){CAROM_PEN_SOLID, 2.4, color}, symbol);
    }
  }
}

void carom_draw_momentum_diagram(const CaromSheet *sheet) {
  CaromRect box;
  if (sheet->n_balls == 0 || !place_card(sheet, &box))
    return;
  const CaromPalette *palette = sheet->palette;
  double scale = sheet->scale;
  CaromTextStyle style = {
      .size = 11.5, .color = palette->faint_ink, .max_width = box.width - 14 * scale};
  double heading = (style.size * CAROM_LINE_HEIGHT + 4) * scale;
  CaromRect below = {box.x, box.y + heading, box.width, box.height - heading};
  CaromRect room = carom_rect_grow(below, -11 * scale);
  room.x += 10 * scale;
  room.width -= 20 * scale;
  if (room.width < 20 * scale || room.height < 10 * scale)
    return;
  bool covers = carom_labels_count_covered(sheet->labels, box) > 0;
  carom_draw_card(sheet, box, carom_color_fade(palette->ground, covers ? 0.7 : 0.94),
                  carom_color_mix(palette->grid, palette->wall, 0.25));
  carom_painter_draw_text(sheet->painter, _("Momenta, tip to tail"),
                          carom_vec2(box.x + 7 * scale, box.y + 4 * scale), &style);

  g_auto(CaromLabels) labels;
  carom_labels_init(&labels, sheet->painter, carom_rect_grow(below, -scale));
  CaromSheet card = *sheet;
  card.labels = &labels;
  draw_chain(&card, room);
  carom_labels_flush(&labels);
}
