/* Draws a maze with a search at one moment: rulers, cells, the search's marks and its totals. */
#pragma once

#include "maze/search.h"
#include "render/maze/maze-layout.h"
#include "render/picture.h"

/* Cells that the window singles out. */
typedef enum {
  CAROM_HIGHLIGHT_LIT,      /* its frame or tree node is pointed at */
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

/* The image of a large maze, kept from frame to frame so that only the rows that have changed are
 * made again. It changes nothing that is drawn. */
typedef struct CaromMazeImage CaromMazeImage;

CaromMazeImage *carom_maze_image_new(void);
void carom_maze_image_free(CaromMazeImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromMazeImage, carom_maze_image_free)

typedef struct {
  const CaromSearch *search;
  const CaromView *view;
  CaromRect area;
  bool bare; /* without the line of totals */
  CaromHighlight highlights[CAROM_N_HIGHLIGHTS];
  CaromMazeImage *image; /* may be NULL */
} CaromMazePanel;

/* `scale` is the painter's. */
CaromMazeLayout carom_maze_panel_get_layout(const CaromMazePanel *panel, double scale);
void carom_maze_panel_draw(const CaromMazePanel *panel, const CaromPainter *painter);

/* What the drawing shows of a cell of the grid, as a translated sentence for a screen reader. */
char *carom_maze_panel_describe_cell(const CaromMazePanel *panel, CaromCell cell);

extern const CaromPictureClass carom_maze_picture;
