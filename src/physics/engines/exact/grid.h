/* Which balls are near enough to meet before one of them changes cell.
 *
 * Balls no wider than the spacing share the finest layer of cells; larger ones have a coarser layer
 * for each size class. Layers are unbounded: their cells are hashed into a table, so a search may
 * also bring up balls that are far away, the ball itself, or one ball twice. */
#pragma once

#include "physics/engines/exact/forecast.h"

typedef struct CaromGrid CaromGrid;

typedef enum {
  CAROM_SIDE_NONE,
  CAROM_SIDE_LEFT,
  CAROM_SIDE_RIGHT,
  CAROM_SIDE_BOTTOM,
  CAROM_SIDE_TOP
} CaromCellSide;

/* Holds the balls where they are at the world's time. A `spacing` of 0 is chosen from their
 * density; any other is kept within what their sizes and rounding allow. */
CaromGrid *carom_grid_new(const CaromWorld *world, double spacing);
void carom_grid_free(CaromGrid *grid);
size_t carom_grid_get_bytes(const CaromGrid *grid);

double carom_grid_get_spacing(const CaromGrid *grid);
bool carom_grid_can_be_finer(const CaromGrid *grid);

/* For a ball that crosses cells too often: it becomes a neighbour of every other instead. */
void carom_grid_remove_from_cells(CaromGrid *grid, uint32_t ball);
bool carom_grid_has_cellless(const CaromGrid *grid);

/* Whether the ball must leave its cell before it can meet a wall. */
bool carom_grid_is_interior(const CaromGrid *grid, uint32_t ball);

/* How many balls `found` must have room for. */
static inline size_t carom_grid_count_room(uint32_t n_balls) {
  return 3 * (size_t)n_balls + 16;
}

#define CAROM_MOST_TO_PREFETCH 128

/* Balls that will soon be searched around, or leave their cells by the sides given. There
 * are at most CAROM_MOST_TO_PREFETCH in all. */
typedef struct {
  uint32_t searching[CAROM_MOST_TO_PREFETCH], crossing[CAROM_MOST_TO_PREFETCH];
  uint8_t sides[CAROM_MOST_TO_PREFETCH];
  uint32_t n_searching, n_crossing;
} CaromPrefetchBatch;

/* Start to load what coming events will read: first each ball's cell, then all that it leads to. */
void carom_grid_prefetch_cell(const CaromGrid *grid, uint32_t ball);
void carom_grid_prefetch(const CaromGrid *grid, const CaromWorld *world,
                         const CaromPrefetchBatch *batch);

/* Sets `found` to the ball's neighbours. */
void carom_grid_search(const CaromGrid *grid, uint32_t ball, CaromNeighbours *found);

/* When the ball will leave its cell, and by which side. */
double carom_grid_forecast_exit(const CaromGrid *grid, const CaromWorld *world, uint32_t ball,
                                CaromCellSide *side);

/* Moves the ball to the next cell, and sets `found` to the neighbours that it may have gained. */
void carom_grid_cross(CaromGrid *grid, uint32_t ball, CaromCellSide side, CaromNeighbours *found);
