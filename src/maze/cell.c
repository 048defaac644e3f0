#include "maze/cell.h"

#include "base/error.h"
#include "base/language.h"

#include <string.h>

const CaromNeighbourhood carom_four_moves = {
    CAROM_N_DIRECTIONS,
    {[CAROM_DOWN] = {{1, 0}, 1, "D", "↓", NC_("direction", "down")},
     [CAROM_UP] = {{-1, 0}, 1, "U", "↑", NC_("direction", "up")},
     [CAROM_RIGHT] = {{0, 1}, 1, "R", "→", NC_("direction", "right")},
     [CAROM_LEFT] = {{0, -1}, 1, "L", "←", NC_("direction", "left")}},
};

CaromCellText carom_cell_format(CaromCell cell, bool from_one) {
  CaromCellText result;
  g_snprintf(result.text, sizeof result.text, "(%d, %d)", cell.row + from_one,
             cell.column + from_one);
  return result;
}

const char *carom_move_get_name(const CaromMove *move) {
  return g_dpgettext2(NULL, "direction", move->name);
}

CaromCell carom_cell_neighbour(CaromCell cell, CaromDirection direction) {
  return carom_cell_move(cell, &carom_four_moves.moves[direction]);
}

CaromDirection carom_cell_find_direction(CaromCell from, CaromCell to) {
  CaromDirection direction = CAROM_DOWN;
  while (direction < CAROM_N_DIRECTIONS &&
         !carom_cell_equal(carom_cell_neighbour(from, direction), to))
    direction++;
  return direction;
}

const char *carom_direction_get_arrow(CaromDirection direction) {
  return carom_four_moves.moves[direction].arrow;
}

int carom_order_find_place(const CaromOrder *order, CaromCell from, CaromCell to) {
  for (unsigned place = 0; place < order->neighbourhood->count; place++)
    if (carom_cell_equal(carom_cell_move(from, carom_order_get_move(order, place)), to))
      return (int)place;
  return -1;
}

bool carom_order_parse(const char *text, CaromOrder *order, GError **error) {
  for (unsigned n = 0; n < CAROM_N_ORDERS; n++) {
    if (g_ascii_strcasecmp(text, carom_order_format(carom_order_nth(n)).text) == 0) {
      *order = carom_order_nth(n);
      return true;
    }
  }
  g_autofree char *shown = g_utf8_make_valid(text, -1);
  return carom_fail(error, CAROM_ERROR_INVALID,
                    _("The order “%s” must hold each of the letters D, U, R and L once."), shown);
}

CaromOrderText carom_order_format(CaromOrder order) {
  CaromOrderText result = {0};
  for (unsigned place = 0; place < order.neighbourhood->count; place++)
    g_strlcat(result.text, carom_order_get_move(&order, place)->letters, sizeof result.text);
  return result;
}

char *carom_order_dup_words(CaromOrder order) {
  const char *names[CAROM_MAX_MOVES + 1] = {NULL};
  for (unsigned place = 0; place < order.neighbourhood->count; place++)
    names[place] = carom_move_get_name(carom_order_get_move(&order, place));
  return g_strjoinv(C_("between directions", ", "), (char **)names);
}

CaromOrder carom_order_nth(unsigned n) {
  CaromOrder order = CAROM_ORDER_DEFAULT;
  unsigned block = CAROM_N_ORDERS;
  for (unsigned i = 0; i < CAROM_N_DIRECTIONS; i++) {
    block /= CAROM_N_DIRECTIONS - i;
    uint8_t *rest = order.directions + i;
    uint8_t chosen = rest[n / block];
    memmove(rest + 1, rest, n / block);
    rest[0] = chosen;
    n %= block;
  }
  return order;
}
