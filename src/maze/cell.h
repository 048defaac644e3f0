/* Cells, the moves between them, and the order in which a search tries those moves. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define CAROM_MAX_MOVES 8
#define CAROM_N_ORDERS 24

/* √2, rounded to 27 binary places. Sums of costs are then exact, so that equal ways tie. */
#define CAROM_DIAGONAL_COST (189812531.0 / 134217728)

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
  const char *id;      /* in files and on the command line */
  const char *name;    /* N_() */
  const char *summary; /* N_() */
  bool octile;         /* a diagonal costs √2, and needs both cells beside it to be open */
  unsigned count;
  CaromMove moves[CAROM_MAX_MOVES];
} CaromNeighbourhood;

extern const CaromNeighbourhood carom_four_moves, carom_eight_moves, carom_octile_moves;

/* The first is the default. Ends with NULL. */
extern const CaromNeighbourhood *const carom_neighbourhoods[];

/* Of a row of the table: NULL for its end. */
const char *carom_neighbourhood_get_id(unsigned index);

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

/* By one of carom_four_moves. */
CaromCell carom_cell_neighbour(CaromCell cell, CaromDirection direction);

/* The move that is tried in that place, from 0. */
static inline const CaromMove *carom_order_get_move(const CaromOrder *order, unsigned place) {
  return &order->neighbourhood->moves[order->directions[place]];
}

/* The place of the move from one cell to another, or -1 if they are not neighbours. */
int carom_order_find_place(const CaromOrder *order, CaromCell from, CaromCell to);

/* "DURL", or compass points: "E,SE,S,SW,W,NW,N,NE", in either letter case. Eight points give
 * carom_eight_moves. Four moves are always written as letters. */
bool carom_order_parse(const char *text, CaromOrder *order, GError **error);
CaromOrderText carom_order_format(CaromOrder order);

/* Translated: "down, up, right, left". */
char *carom_order_dup_words(CaromOrder order);

/* "↓ ↑ → ←" */
char *carom_order_dup_arrows(CaromOrder order);

bool carom_order_equal(CaromOrder a, CaromOrder b);

/* The same order if the neighbourhood has as many moves; else its default, which with diagonals
 * goes clockwise from the east. */
CaromOrder carom_order_convert(CaromOrder order, const CaromNeighbourhood *neighbourhood);

/* As carom_order_convert(), but false, with the reason, where that would give the default. */
bool carom_order_fit(CaromOrder *order, const CaromNeighbourhood *neighbourhood, GError **error);

/* Takes the move out of one place, and puts it in at another. */
CaromOrder carom_order_rearrange(CaromOrder order, unsigned from, unsigned to);

/* Every order of four moves, for n below CAROM_N_ORDERS; the default is the first. */
CaromOrder carom_order_nth(unsigned n);
