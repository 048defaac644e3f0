/* Small figures that a maze shares with its tree, its lists and its controls. Radii are in pixels.
 */
#pragma once

#include "maze/cell.h"
#include "render/painter.h"

/* A goal, and a dead end. */
void carom_draw_star(const CaromPainter *painter, CaromVec2 centre, double radius);
void carom_draw_cross(const CaromPainter *painter, CaromVec2 centre, double radius,
                      CaromColor color);

/* An arrow in the move's direction. Fonts' diagonal arrows do not match their straight ones. */
void carom_draw_move(const CaromPainter *painter, CaromVec2 centre, double radius,
                     const CaromMove *move, CaromColor color);

/* A maze can show thousands of numbers, and laying out each would take most of a frame. So the
 * glyphs that they need are looked up once. */
typedef struct CaromNumerals CaromNumerals;

CaromNumerals *carom_numerals_new(const CaromPainter *painter);
void carom_numerals_free(CaromNumerals *numerals);

/* Bold, and centred on `centre`; `size` is in pixels. Any other text is drawn too, more slowly.
 * Returns its width. */
double carom_numerals_draw(const CaromNumerals *numerals, const char *text, CaromVec2 centre,
                           double size, CaromColor color);

/* The width of a digit over the text's size, at most. */
#define CAROM_DIGIT_WIDTH 0.62

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromNumerals, carom_numerals_free)
