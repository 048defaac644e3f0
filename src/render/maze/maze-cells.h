/* The bottom layer of a maze's picture: each cell in the colour of its state, its distance, its
 * region or its cost. */
#pragma once

#include "render/maze/maze-panel.h"

typedef enum {
  CAROM_CELL_STATE_OPEN,
  CAROM_CELL_STATE_WALL,
  CAROM_CELL_STATE_PATH,
  CAROM_CELL_STATE_DEAD_END, /* backed out of, and still marked */
  CAROM_CELL_STATE_ERASED,   /* backed out of, and free to be entered again */
  CAROM_CELL_STATE_DONE,     /* taken from its container */
  CAROM_CELL_STATE_WAITING,
  CAROM_N_CELL_STATES,
} CaromCellState;

CaromCellState carom_search_get_cell_state(const CaromSearch *search, CaromCell cell);

/* Blue while the search is trying it, green once it ends at a goal. */
CaromColor carom_search_get_path_color(const CaromSearch *search, const CaromPalette *palette);

/* Of a cell that costs 2 or more: the dearer, the deeper. */
CaromColor carom_palette_get_terrain_color(const CaromPalette *palette, unsigned cost);

/* The caller clips to the layout's area. */
void carom_maze_draw_cells(const CaromMazeDrawing *drawing);

/* The image of a large maze, kept from frame to frame so that only the pixels that have changed are
 * made again. It changes nothing that is drawn. */
CaromMazeImage *carom_maze_image_new(void);
void carom_maze_image_free(CaromMazeImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromMazeImage, carom_maze_image_free)
