/* Draws the part of a table of values that is in view, under headings that stay. Lengths are in
 * pixels. */
#pragma once

#include "render/charts/values.h"
#include "render/painter.h"

#define CAROM_NO_VALUES_ROW UINT64_MAX

/* Columns only ever widen, so that they keep still as the numbers change. Zero them to start. */
typedef struct {
  double widths[CAROM_MAX_CELLS];
  size_t longest[CAROM_MAX_CELLS]; /* letters in the text that was last measured */
} CaromColumns;

typedef struct {
  CaromVec2 size;   /* of the view */
  CaromVec2 scroll; /* of the rows */
  uint64_t chosen;  /* or CAROM_NO_VALUES_ROW */
  CaromColumns columns;
} CaromValuesPicture;

double carom_values_get_heading_height(double scale);
double carom_values_get_row_height(double scale);

/* Widens the columns to hold the rows in view, and returns the width of them all. */
double carom_values_picture_fit(CaromValuesPicture *picture, const CaromPainter *painter,
                                const CaromValues *values);

/* After fitting. False if some rows were not at hand: draw again. */
bool carom_values_picture_draw(const CaromValuesPicture *picture, const CaromPainter *painter,
                               const CaromValues *values);

/* CAROM_NO_VALUES_ROW over the headings, and below the last row. */
uint64_t carom_values_picture_find_row(const CaromValuesPicture *picture, double scale,
                                       const CaromValues *values, double y);
