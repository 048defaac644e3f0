/* Draws the array in which a listing marks its cells, as a table of the values that it holds. Of a
 * large maze, it shows the part around the cell where the search stands. */
#pragma once

#include "maze/search.h"
#include "render/painter.h"

typedef struct {
  const CaromSearch *search;
  bool from_one;
  CaromRect area;
} CaromArrayPicture;

void carom_array_picture_draw(const CaromArrayPicture *picture, const CaromPainter *painter);

/* For a screen reader: "dist[2][3] = 5", of the cell where the search stands. */
char *carom_array_picture_describe(const CaromArrayPicture *picture);
