/* The parts of a collision panel's picture, by the file that draws them. Private to this folder. */
#pragma once

#include "render/table/sheet.h"

/* pen.c: strokes that several parts use. Labels keep off what they draw. */

typedef enum {
  CAROM_PEN_SOLID,
  CAROM_PEN_BROAD,   /* a tinted body in an outline: a momentum */
  CAROM_PEN_HOLLOW,  /* an outline alone: what was, or the other panel */
  CAROM_PEN_DASHED,  /* a guess */
  CAROM_PEN_GLOWING, /* lit by a line of working */
} CaromPenKind;

typedef struct {
  CaromPenKind kind;
  double width;
  CaromColor color;
} CaromPen;

void carom_draw_arrow(const CaromSheet *sheet, CaromArrow arrow, CaromPen pen);

/* Begins clear of the ball's number; on a track, a stem joins it to the ball. */
void carom_draw_ball_arrow(const CaromSheet *sheet, uint32_t ball, CaromVec2 centre,
                           CaromArrow arrow, CaromPen pen);

/* At the tip, or where the arrow leaves the view. */
void carom_label_arrow(const CaromSheet *sheet, CaromArrow arrow, const char *text,
                       CaromTextStyle style);
void carom_label_ball(const CaromSheet *sheet, uint32_t ball, CaromVec2 toward, const char *text,
                      CaromTextStyle style);
void carom_draw_ring(const CaromSheet *sheet, CaromVec2 centre, double radius, double width,
                     CaromColor color);
void carom_draw_dashed_ring(const CaromSheet *sheet, CaromVec2 centre, double radius, double width,
                            CaromColor color);
void carom_draw_dot(const CaromSheet *sheet, CaromVec2 centre, double radius, CaromColor color);

/* Something to take hold of. It swells under the pointer. */
void carom_draw_handle(const CaromSheet *sheet, CaromTableTarget target, CaromVec2 at,
                       CaromColor color);

/* A card that floats over the table. */
void carom_draw_card(const CaromSheet *sheet, CaromRect box, CaromColor fill, CaromColor edge);

/* The colour of a ball, made fit for text and thin lines. */
CaromColor carom_get_ball_ink(const CaromSheet *sheet, uint32_t ball);

/* "p₁₂" for the symbol "p" and the twelfth ball. */
char *carom_dup_subscripted(const char *symbol, uint32_t ball);

/* layout.c */
double carom_table_get_aspect(const CaromScene *scene);

/* ground.c */
void carom_draw_ground(const CaromSheet *sheet);
void carom_draw_walls(const CaromSheet *sheet);

/* rulers.c */
void carom_draw_grid(const CaromSheet *sheet, CaromRect cloth);
void carom_draw_axes(const CaromSheet *sheet);
void carom_draw_axis_numbers(const CaromSheet *sheet);
void carom_draw_scale_bar(const CaromSheet *sheet);

/* paths.c */
void carom_draw_trails(const CaromSheet *sheet);
void carom_draw_strobe(const CaromSheet *sheet);
void carom_draw_preview(const CaromSheet *sheet);

/* balls.c */
void carom_draw_balls(const CaromSheet *sheet);
void carom_draw_ball_outlines(const CaromSheet *sheet);
void carom_draw_selection(const CaromSheet *sheet);
void carom_draw_ball_names(const CaromSheet *sheet);
CaromColor carom_get_ball_fill(const CaromSheet *sheet, uint32_t ball);

/* The size of a ball's number, before the painter's scale; 0 if the ball is too small for it. */
double carom_get_number_size(const CaromSheet *sheet, uint32_t ball);

/* arrows.c */
void carom_draw_values(const CaromSheet *sheet);
void carom_draw_momenta(const CaromSheet *sheet);
void carom_draw_velocities(const CaromSheet *sheet);
void carom_draw_guesses(const CaromSheet *sheet);

/* contact.c */
void carom_draw_contact_lines(const CaromSheet *sheet);
void carom_draw_contact_arrows(const CaromSheet *sheet);
void carom_draw_vectors(const CaromSheet *sheet);

/* targets.c */
bool carom_has_velocity_handle(const CaromSheet *sheet, uint32_t ball);
CaromArrow carom_get_guess_arrow(const CaromSheet *sheet, const CaromGuess *guess);

/* The arrow's tip, or a place beside the ball if the arrow is too short to take hold of. */
CaromVec2 carom_get_handle_place(const CaromSheet *sheet, uint32_t ball, CaromArrow arrow);

/* tools.c */
void carom_draw_centre_of_mass(const CaromSheet *sheet);
void carom_draw_measure(const CaromSheet *sheet);

/* diagram.c */
void carom_draw_momentum_diagram(const CaromSheet *sheet);

/* badges.c */
void carom_draw_notice(const CaromSheet *sheet);
void carom_draw_badges(const CaromSheet *sheet);
void carom_draw_pointers(const CaromSheet *sheet);

/* totals.c */
double carom_get_totals_height(const CaromPainter *painter, const CaromTablePanel *panel);
void carom_draw_totals(const CaromSheet *sheet);

/* describe.c. Translated: "Riding with ball 2"; NULL for the table. */
char *carom_dup_ride_text(CaromRide ride);
