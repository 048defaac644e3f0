/* Cells, the moves between them, and the order in which a search tries those moves. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define CAROM_MAX_MOVES 8
#define CAROM_N_ORDERS 24

typedef struct {
  int32_t row, column;
} CaromCell;

/* The index of a move in its neighbourhood. Every neighbourhood begins with these four. */
typedef enum {
  CAROM_DOWN,
  CAROM_UP,
  CAROM_RIGHT,
  CAROM_LEFT,
  CAROM_N_DIRECTIONS,
  CAROM_NO_DIRECTION = CAROM_MAX_MOVES,
} CaromDirection;

typedef struct {
  CaromCell offset; /* by one row and one column at most */
  double cost;      /* to be multiplied by the cost of the cell that it enters */
  const char *letters, *arrow;
  const char *name; /* NC_("direction", …) */
} CaromMove;

/* The moves that lead from a cell to its neighbours. The opposite of each is there too, at the same
 * cost. */
typedef struct {
  unsigned count;
  CaromMove moves[CAROM_MAX_MOVES];
} CaromNeighbourhood;

extern const CaromNeighbourhood carom_four_moves;

/* Each move of a neighbourhood once. The rest of `directions` is 0, so that memcmp() compares. */
typedef struct {
  uint8_t directions[CAROM_MAX_MOVES];
  const CaromNeighbourhood *neighbourhood;
} CaromOrder;

#define CAROM_ORDER_DEFAULT                                                                        \
  ((CaromOrder){{CAROM_DOWN, CAROM_UP, CAROM_RIGHT, CAROM_LEFT}, &carom_four_moves})

typedef struct {
  char text[32];
} CaromCellText, CaromOrderText;

static inline bool carom_cell_equal(CaromCell a, CaromCell b) {
  return a.row == b.row && a.column == b.column;
}

static inline CaromCell carom_cell_move(CaromCell cell, const CaromMove *move) {
  return (CaromCell){cell.row + move->offset.row, cell.column + move->offset.column};
}

/* "(8, 2)" */
CaromCellText carom_cell_format(CaromCell cell, bool from_one);

/* Translated: "down". */
const char *carom_move_get_name(const CaromMove *move);

/* Short forms for carom_four_moves. carom_cell_find_direction() gives CAROM_N_DIRECTIONS if the
 * cells are not neighbours. */
CaromCell carom_cell_neighbour(CaromCell cell, CaromDirection direction);
CaromDirection carom_cell_find_direction(CaromCell from, CaromCell to);
const char *carom_direction_get_arrow(CaromDirection direction);

/* The move that is tried in that place, from 0. */
static inline const CaromMove *carom_order_get_move(const CaromOrder *order, unsigned place) {
  return &order->neighbourhood->moves[order->directions[place]];
}

/* The place of the move from one cell to another, or -1 if they are not neighbours. */
int carom_order_find_place(const CaromOrder *order, CaromCell from, CaromCell to);

/* "DURL", in either letter case. */
bool carom_order_parse(const char *text, CaromOrder *order, GError **error);
CaromOrderText carom_order_format(CaromOrder order);

/* Translated: "down, up, right, left". */
char *carom_order_dup_words(CaromOrder order);

/* Every order of four moves, for n below CAROM_N_ORDERS; the default is the first. */
CaromOrder carom_order_nth(unsigned n);
