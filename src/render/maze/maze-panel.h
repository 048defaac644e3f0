/* What a picture of a maze shows, and what its layers share while it is drawn. */
#pragma once

#include "maze/search-tree.h"
#include "render/maze/maze-layout.h"
#include "render/painter.h"
#include "scene/view.h"

/* Why the window highlights a cell. */
typedef enum {
  CAROM_HIGHLIGHT_LIT,      /* it is pointed at, or its row in a list, or its tree node */
  CAROM_HIGHLIGHT_POINTER,  /* a click would act on it */
  CAROM_HIGHLIGHT_WRONG,    /* a wrong guess, or a program's first wrong step */
  CAROM_HIGHLIGHT_EXPECTED, /* what would have been right */
  CAROM_HIGHLIGHT_CURSOR,   /* the keyboard's */
  CAROM_N_HIGHLIGHTS,
} CaromHighlightKind;

typedef struct {
  bool shown;
  CaromCell cell; /* may lie outside the grid */
} CaromHighlight;

typedef struct CaromMazeImage CaromMazeImage; /* see maze-cells.h */

typedef struct {
  const CaromSearch *search;
  const CaromView *view;
  CaromRect area;
  bool bare; /* without the line of totals */
  CaromHighlight highlights[CAROM_N_HIGHLIGHTS];
  CaromMazeImage *image; /* may be NULL */
  const GArray *route;   /* the CaromCells that a student printed; may be NULL */
  bool route_is_unordered;
  bool being_edited; /* so the start and the goals show, even if the solver does not heed them */
  const CaromSearchTree *tree; /* has the paths on which a search for all ends; may be NULL */
} CaromMazePanel;

typedef struct {
  const CaromPainter *painter;
  const CaromMazePanel *panel;
  CaromMazeLayout layout;
  double side;   /* of a cell, in pixels */
  bool detailed; /* cells are large enough for lines and marks of their own */
} CaromMazeDrawing;
