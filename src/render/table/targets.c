/* What a pointer can take hold of, and where. */
#include "render/table/parts.h"

#define REACH 14.0       /* of a handle, and of a ball that is smaller */
#define LEAST_ARROW 10.0 /* a shorter one would leave nothing of its ball to hold */
#define HANDLE_GAP 15.0

bool carom_has_velocity_handle(const CaromSheet *sheet, uint32_t ball) {
  const CaromTableOverlay *overlay = sheet->overlay;
  bool guessing = overlay->predict == CAROM_PREDICT_HIDDEN && overlay->n_guesses > 0;
  if (!overlay->handles || sheet->beneath || guessing)
    return false;
  if (carom_target_has_ball(overlay->selected, ball) ||
      carom_target_is(overlay->hovered, CAROM_TABLE_PART_VELOCITY, ball))
    return true;
  bool moving = carom_vec2_length(carom_sheet_get_motion(sheet, ball).velocity) > 0;
  return carom_sheet_shows(sheet, CAROM_SHOW_VELOCITY) &&
         sheet->n_balls <= (moving ? CAROM_SEVERAL_BALLS : CAROM_FEW_BALLS);
}

static bool is_open(const CaromSheet *sheet, CaromVec2 place) {
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    uint32_t ball = sheet->featured[i];
    if (carom_vec2_distance(place, carom_sheet_get_centre(sheet, ball)) <
        carom_sheet_get_radius(sheet, ball) + HANDLE_GAP * sheet->scale / 2)
      return false;
  }
  return carom_rect_contains(carom_rect_grow(sheet->area, -REACH * sheet->scale), place);
}

CaromVec2 carom_get_handle_place(const CaromSheet *sheet, uint32_t ball, CaromArrow arrow) {
  if (sheet->layout.track || carom_arrow_get_length(arrow) >= LEAST_ARROW * sheet->scale) {
    /* An arrow that leaves the view is held where it leaves. */
    if (carom_rect_contains(sheet->area, arrow.from) && !carom_rect_contains(sheet->area, arrow.to))
      carom_rect_clip_segment(carom_rect_grow(sheet->area, -sheet->scale), &arrow.from, &arrow.to);
    return arrow.to;
  }
  double distance = carom_sheet_get_radius(sheet, ball) + HANDLE_GAP * sheet->scale;
  CaromVec2 offset = {distance / G_SQRT2, -distance / G_SQRT2};
  for (int turn = 0; turn < 4 && !is_open(sheet, carom_vec2_add(arrow.from, offset)); turn++)
    offset = carom_vec2_perpendicular(offset);
  return carom_vec2_add(arrow.from, offset);
}

CaromArrow carom_get_guess_arrow(const CaromSheet *sheet, const CaromGuess *guess) {
  return carom_sheet_get_arrow(sheet, CAROM_LANE_GHOST, guess->ball,
                               carom_sheet_get_centre(sheet, guess->ball),
                               carom_vec2_sub(guess->velocity, sheet->observer.velocity));
}

static CaromVec2 locate(const CaromSheet *sheet, CaromTableTarget target) {
  uint32_t index = target.index;
  if (target.part == CAROM_TABLE_PART_MEASURE &&
      index < G_N_ELEMENTS(sheet->view->collision.measure))
    return carom_sheet_to_pixels(sheet, sheet->view->collision.measure[index]);
  if (index >= sheet->n_balls || !carom_target_has_ball(target, index))
    return carom_rect_centre(sheet->area);

  CaromVec2 centre = carom_sheet_get_centre(sheet, index);
  if (target.part == CAROM_TABLE_PART_VELOCITY)
    return carom_get_handle_place(
        sheet, index,
        carom_sheet_get_arrow(sheet, CAROM_LANE_VELOCITY, index, centre,
                              carom_sheet_get_motion(sheet, index).velocity));
  for (uint32_t i = 0; target.part == CAROM_TABLE_PART_GUESS && i < sheet->overlay->n_guesses; i++)
    if (sheet->overlay->guesses[i].ball == index)
      return carom_get_handle_place(sheet, index,
                                    carom_get_guess_arrow(sheet, &sheet->overlay->guesses[i]));
  return centre;
}

CaromVec2 carom_table_locate(const CaromPainter *painter, const CaromTablePanel *panel,
                             CaromTableTarget target) {
  CaromSheet sheet = carom_sheet_make(painter, panel);
  return locate(&sheet, target);
}

typedef struct {
  const CaromSheet *sheet;
  CaromVec2 pixel;
  CaromTableTarget best;
  double distance; /* of the best from the pixel */
} Search;

static void consider(Search *search, CaromTablePart part, uint32_t index) {
  CaromTableTarget target = {part, index};
  double distance = carom_vec2_distance(locate(search->sheet, target), search->pixel);
  if (distance < search->distance) {
    search->best = target;
    search->distance = distance;
  }
}

static void search_handles(Search *search) {
  const CaromSheet *sheet = search->sheet;
  const CaromTableOverlay *overlay = sheet->overlay;
  for (uint32_t i = 0; overlay->predict == CAROM_PREDICT_HIDDEN && i < overlay->n_guesses; i++)
    if (overlay->guesses[i].ball < sheet->n_balls)
      consider(search, CAROM_TABLE_PART_GUESS, overlay->guesses[i].ball);
  if (carom_sheet_shows(sheet, CAROM_SHOW_MEASURE))
    for (uint32_t i = 0; i < G_N_ELEMENTS(sheet->view->collision.measure); i++)
      consider(search, CAROM_TABLE_PART_MEASURE, i);
  for (uint32_t i = 0; i < sheet->n_featured; i++)
    if (carom_has_velocity_handle(sheet, sheet->featured[i]))
      consider(search, CAROM_TABLE_PART_VELOCITY, sheet->featured[i]);
}

/* The topmost ball under the pixel. */
static CaromTableTarget find_covering_ball(const CaromSheet *sheet, CaromVec2 pixel) {
  for (uint32_t ball = sheet->n_balls; ball-- > 0;)
    if (carom_vec2_distance(carom_sheet_get_centre(sheet, ball), pixel) <=
        carom_sheet_get_radius(sheet, ball))
      return (CaromTableTarget){CAROM_TABLE_PART_BALL, ball};
  return (CaromTableTarget){CAROM_TABLE_PART_NONE, 0};
}

CaromTableTarget carom_table_hit_test(const CaromPainter *painter, const CaromTablePanel *panel,
                                      CaromVec2 pixel) {
  CaromSheet sheet = carom_sheet_make(painter, panel);
  Search search = {&sheet, pixel, .distance = REACH * painter->scale};
  if (!carom_rect_contains(sheet.area, pixel))
    return search.best;
  search_handles(&search);

  /* A handle lies on top of a ball, unless the ball's centre is nearer still. */
  CaromTableTarget covering = find_covering_ball(&sheet, pixel);
  if (covering.part == CAROM_TABLE_PART_BALL) {
    if (search.best.part == CAROM_TABLE_PART_NONE)
      return covering;
    if (search.best.part != CAROM_TABLE_PART_MEASURE)
      consider(&search, CAROM_TABLE_PART_BALL, covering.index);
    return search.best;
  }
  for (uint32_t ball = 0; ball < sheet.n_balls; ball++)
    consider(&search, CAROM_TABLE_PART_BALL, ball);
  return search.best;
}
