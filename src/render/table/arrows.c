/* What each ball carries: its velocity, its momentum, its values, and a student's guess. */
#include "base/language.h"
#include "base/number.h"
#include "render/table/parts.h"

static bool is_labelled(const CaromSheet *sheet, uint32_t ball) {
  return carom_sheet_shows(sheet, CAROM_SHOW_VALUES) &&
         (carom_sheet_has_few(sheet) || carom_sheet_stands_out(sheet, ball));
}

/* Arrows thin as the balls grow many. */
static double get_weight(const CaromSheet *sheet, uint32_t ball) {
  bool many = sheet->crowded || sheet->n_featured > CAROM_SEVERAL_BALLS;
  return many && !carom_sheet_stands_out(sheet, ball) ? 0.55 : 1;
}

/* Arrows carry their own values. This adds the mass, and the velocity if it has no arrow. */
void carom_draw_values(const CaromSheet *sheet) {
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    uint32_t ball = sheet->featured[i];
    if (!is_labelled(sheet, ball))
      continue;
    CaromVec2 velocity = carom_sheet_get_motion(sheet, ball).velocity;
    double mass = sheet->frame->setup.balls[ball].mass;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s %s", carom_number_brief(mass, sheet->view->collision.digits).text,
                    carom_quantity_unit(CAROM_QUANTITY_MASS));
    if (!carom_sheet_shows(sheet, CAROM_SHOW_VELOCITY))
      g_string_append_printf(
          text, "\n%s",
          carom_table_format_vector(sheet->panel, velocity, CAROM_QUANTITY_SPEED).text);
    /* Behind the ball and to one side, clear of both its arrow and its trail. */
    CaromVec2 toward = carom_vec2_to_offset(velocity, -1);
    toward = carom_vec2_add(toward, carom_vec2_scale(carom_vec2_perpendicular(toward), -1.5));
    if (sheet->layout.track || carom_vec2_length(toward) == 0)
      toward = carom_vec2(0, 1);
    carom_label_ball(
        sheet, ball, toward, text->str,
        (CaromTextStyle){.size = CAROM_SMALL_TEXT, .color = carom_get_ball_ink(sheet, ball)});
  }
}

void carom_draw_momenta(const CaromSheet *sheet) {
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    uint32_t ball = sheet->featured[i];
    CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
    CaromVec2 momentum = carom_sheet_get_motion(sheet, ball).momentum;
    if (carom_vec2_length(momentum) == 0)
      continue;
    CaromArrow arrow = carom_sheet_get_arrow(sheet, CAROM_LANE_MOMENTUM, ball, centre, momentum);
    CaromPen pen = {sheet->beneath ? CAROM_PEN_HOLLOW : CAROM_PEN_BROAD,
                    8 * get_weight(sheet, ball), carom_get_ball_ink(sheet, ball)};
    carom_draw_ball_arrow(sheet, ball, centre, arrow, pen);
    if (is_labelled(sheet, ball) && !sheet->beneath)
      carom_label_arrow(
          sheet, arrow,
          carom_table_format_size(sheet->panel, momentum, CAROM_QUANTITY_MOMENTUM).text,
          (CaromTextStyle){.size = 13.5, .color = pen.color});
  }
}

/* A handle that stands off from its ball is tied to it. */
static void draw_tip_handle(const CaromSheet *sheet, CaromTableTarget target, CaromArrow arrow,
                            CaromColor color) {
  CaromVec2 place = carom_get_handle_place(sheet, target.index, arrow);
  if (carom_vec2_distance(place, arrow.from) > carom_arrow_get_length(arrow) + 1) {
    CaromVec2 outward = carom_vec2_unit(carom_vec2_sub(place, arrow.from));
    double radius = carom_sheet_get_radius(sheet, target.index);
    carom_painter_draw_line(sheet->painter, carom_vec2_add_scaled(arrow.from, outward, radius),
                            carom_vec2_add_scaled(place, outward, -6 * sheet->scale), 1.3, color);
  }
  carom_draw_handle(sheet, target, place, color);
}

/* Whether the panel on top shows the same arrow at the same place. */
static bool is_hidden_beneath(const CaromSheet *sheet, uint32_t ball) {
  const CaromFrame *top = carom_sheet_get_top_frame(sheet);
  return sheet->beneath &&
         carom_vec2_distance(top->balls[ball].velocity, sheet->frame->balls[ball].velocity) <=
             CAROM_DIFFER_TOLERANCE * top->typical_speed;
}

static void draw_velocity(const CaromSheet *sheet, uint32_t ball) {
  CaromVec2 centre = carom_sheet_get_centre(sheet, ball);
  CaromVec2 velocity = carom_sheet_get_motion(sheet, ball).velocity;
  CaromArrow arrow = carom_sheet_get_arrow(sheet, CAROM_LANE_VELOCITY, ball, centre, velocity);
  bool moving = carom_vec2_length(velocity) > 0;
  bool hovered = carom_target_is(sheet->overlay->hovered, CAROM_TABLE_PART_VELOCITY, ball);
  bool labelled = is_labelled(sheet, ball) || hovered;
  /* Past the start a handle would only clutter the result, so it waits for the pointer. */
  bool handled = carom_has_velocity_handle(sheet, ball) && (sheet->frame->time == 0 || hovered);
  if ((!handled && !carom_sheet_shows(sheet, CAROM_SHOW_VELOCITY)) ||
      is_hidden_beneath(sheet, ball))
    return;

  CaromPen pen = {CAROM_PEN_SOLID, 3 * get_weight(sheet, ball), sheet->palette->ink};
  if (sheet->beneath)
    pen = (CaromPen){CAROM_PEN_HOLLOW, pen.width + 0.5, sheet->palette->faint_ink};
  /* On a track, rest is a number like any other. */
  bool stated = moving || (sheet->layout.track && sheet->n_balls <= 3 && labelled);
  CaromTableTarget target = {CAROM_TABLE_PART_VELOCITY, ball};
  if (handled && moving)
    draw_tip_handle(sheet, target, arrow, sheet->palette->accent);
  if (stated || (handled && sheet->layout.track))
    carom_draw_ball_arrow(sheet, ball, centre, arrow, pen);
  if (handled && !moving)
    draw_tip_handle(sheet, target, arrow, sheet->palette->accent);
  /* On a track a value may stand over another ball, so it takes the colour of its own. */
  CaromColor ink =
      sheet->layout.track && !sheet->beneath ? carom_get_ball_ink(sheet, ball) : pen.color;
  if (stated && labelled)
    carom_label_arrow(sheet, arrow,
                      carom_table_format_size(sheet->panel, velocity, CAROM_QUANTITY_SPEED).text,
                      (CaromTextStyle){.size = sheet->beneath ? 13.5 : 0, .color = ink});
}

void carom_draw_velocities(const CaromSheet *sheet) {
  for (uint32_t i = 0; i < sheet->n_featured; i++)
    draw_velocity(sheet, sheet->featured[i]);
}

/* The velocity that the ball left the collision with, even once it has slowed or met a wall. */
static CaromVec2 get_answer(const CaromFrame *frame, uint32_t ball) {
  const CaromCollision *collision = frame->explained;
  if (collision != NULL && collision->wall == CAROM_WALL_NONE && collision->time < frame->time)
    for (uint32_t i = 0; i < collision->impact.n_parties; i++)
      if (collision->impact.parties[i].ball == ball)
        return carom_party_get_outcome(&collision->impact.parties[i]);
  return frame->balls[ball].velocity;
}

static void draw_error(const CaromSheet *sheet, const CaromGuess *guess, CaromArrow guessed,
                       CaromColor color) {
  uint32_t ball = guess->ball;
  CaromVec2 centre = carom_sheet_get_centre(sheet, ball), answer = get_answer(sheet->frame, ball);
  CaromArrow actual = carom_sheet_get_arrow(sheet, CAROM_LANE_VELOCITY, ball, centre,
                                            carom_vec2_sub(answer, sheet->observer.velocity));
  if (!carom_sheet_shows(sheet, CAROM_SHOW_VELOCITY))
    carom_draw_ball_arrow(sheet, ball, centre, actual,
                          (CaromPen){CAROM_PEN_SOLID, 3, sheet->palette->ink});
  carom_painter_draw_line(sheet->painter, guessed.to, actual.to, 1.3, color);
  carom_labels_avoid(sheet->labels, guessed.to, actual.to, sheet->scale);

  double error =
      carom_number_tidy(carom_vec2_distance(guess->velocity, answer), sheet->frame->typical_speed);
  g_autofree char *text = g_strdup_printf(
      _("Guess: off by %s"),
      carom_quantity_format(error, CAROM_QUANTITY_SPEED, sheet->view->collision.digits).text);
  carom_label_arrow(sheet, guessed, text,
                    (CaromTextStyle){.size = 13.5, .bold = true, .color = color});
}

static void draw_guess(const CaromSheet *sheet, const CaromGuess *guess) {
  CaromColor color = carom_get_ball_ink(sheet, guess->ball);
  CaromArrow arrow = carom_get_guess_arrow(sheet, guess);
  bool hidden = sheet->overlay->predict == CAROM_PREDICT_HIDDEN;
  if (hidden)
    draw_tip_handle(sheet, (CaromTableTarget){CAROM_TABLE_PART_GUESS, guess->ball}, arrow, color);
  carom_draw_ball_arrow(sheet, guess->ball, carom_sheet_get_centre(sheet, guess->ball), arrow,
                        (CaromPen){CAROM_PEN_DASHED, 3, color});
  if (!hidden) {
    draw_error(sheet, guess, arrow, color);
    return;
  }
  CaromVec2 velocity = carom_vec2_sub(guess->velocity, sheet->observer.velocity);
  g_autofree char *text = g_strdup_printf(
      _("Guess: %s"), carom_table_format_size(sheet->panel, velocity, CAROM_QUANTITY_SPEED).text);
  arrow.to = carom_get_handle_place(sheet, guess->ball, arrow);
  carom_label_arrow(sheet, arrow, text,
                    (CaromTextStyle){.size = 13.5, .bold = true, .color = color});
}

void carom_draw_guesses(const CaromSheet *sheet) {
  for (uint32_t i = 0; i < sheet->overlay->n_guesses; i++)
    if (sheet->overlay->guesses[i].ball < sheet->n_balls)
      draw_guess(sheet, &sheet->overlay->guesses[i]);
}
