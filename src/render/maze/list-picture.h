/* Draws a search's container, or the paths that it has found, as a list under a heading. Every row
 * is shown if there is room; else the middle is folded into one row, which says how many it holds.
 * A few paths through a small maze are each drawn on a tile of their own instead. */
#pragma once

#include "maze/narration.h"
#include "maze/search-tree.h"
#include "render/painter.h"
#include "scene/view.h"

#define CAROM_NO_ROW UINT32_MAX

typedef struct {
  const CaromSearch *search;
  const CaromMazeView *view;
  CaromRect area;
  const GArray *paths;         /* CaromFoundPath; NULL lists the container */
  uint32_t count;              /* of rows: all that there are, or fewer to hide the rest */
  const char *empty;           /* what to say if that is 0 */
  uint32_t chosen;             /* or CAROM_NO_ROW */
  uint32_t skipped;            /* how far the rows above the fold are scrolled */
  const CaromSearchTree *tree; /* has the cells of the paths; may be NULL */
} CaromListPicture;

/* Its words on the left and on the right. */
CaromNarration carom_list_picture_describe_row(const CaromListPicture *picture, uint32_t row);
void carom_list_picture_draw(const CaromListPicture *picture, const CaromPainter *painter);

/* `scale` is the painter's. CAROM_NO_ROW for the heading, a fold, or the room below the rows. */
uint32_t carom_list_picture_find_row(const CaromListPicture *picture, double scale,
                                     CaromVec2 pixel);

/* The nearest valid `skipped` at which the row, if it is not CAROM_NO_ROW, is in no fold. */
uint32_t carom_list_picture_reveal(const CaromListPicture *picture, double scale, uint32_t row);
