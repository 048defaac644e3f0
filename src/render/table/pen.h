/* Strokes that several parts of a collision panel use. Labels keep off what they draw. Private to
 * this folder. */
#pragma once

#include "render/table/context.h"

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

void carom_draw_arrow(const CaromTableContext *ctx, CaromArrow arrow, CaromPen pen);

/* Begins clear of the ball's number; on a track, a stem joins it to the ball. */
void carom_draw_ball_arrow(const CaromTableContext *ctx, uint32_t ball, CaromVec2 centre,
                           CaromArrow arrow, CaromPen pen);

/* At the tip, or where the arrow leaves the view. */
void carom_label_arrow(const CaromTableContext *ctx, CaromArrow arrow, const char *text,
                       CaromTextStyle style);
void carom_label_ball(const CaromTableContext *ctx, uint32_t ball, CaromVec2 toward,
                      const char *text, CaromTextStyle style);
void carom_draw_ring(const CaromTableContext *ctx, CaromVec2 centre, double radius, double width,
                     CaromColor color);
void carom_draw_dashed_ring(const CaromTableContext *ctx, CaromVec2 centre, double radius,
                            double width, CaromColor color);
void carom_draw_dot(const CaromTableContext *ctx, CaromVec2 centre, double radius,
                    CaromColor color);

/* Something to take hold of. It swells under the pointer. */
void carom_draw_handle(const CaromTableContext *ctx, CaromTableTarget target, CaromVec2 at,
                       CaromColor color);

/* A card that floats over the table. */
void carom_draw_card(const CaromTableContext *ctx, CaromRect box, CaromColor fill, CaromColor edge);

/* The colour of a ball, made fit for text and thin lines. */
CaromColor carom_get_ball_ink(const CaromTableContext *ctx, uint32_t ball);

/* "p₁₂" for the symbol "p" and the twelfth ball. */
char *carom_dup_subscripted(const CaromTableContext *ctx, const char *symbol, uint32_t ball);

/* The size of a ball's name, before the painter's scale; 0 if the ball is too small for it. */
double carom_get_name_size(const CaromTableContext *ctx, uint32_t ball);
