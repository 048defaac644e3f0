#include "maze/maze.h"

#include "base/error.h"
#include "base/language.h"

#include <string.h>

static const char direction_letters[] = "DURL";

static size_t count_bytes(int32_t rows, int32_t columns) {
  return sizeof(CaromMaze) + (size_t)rows * (size_t)columns;
}

CaromMaze *carom_maze_new(int32_t rows, int32_t columns) {
  g_assert(rows > 0 && rows <= CAROM_MAZE_MAX_SIDE);
  g_assert(columns > 0 && columns <= CAROM_MAZE_MAX_SIDE);
  CaromMaze *maze = g_atomic_rc_box_alloc0(count_bytes(rows, columns));
  maze->rows = rows;
  maze->columns = columns;
  return maze;
}

CaromMaze *carom_maze_copy(const CaromMaze *maze) {
  return g_atomic_rc_box_dup(count_bytes(maze->rows, maze->columns), (CaromMaze *)maze);
}

CaromMaze *carom_maze_ref(const CaromMaze *maze) {
  return g_atomic_rc_box_acquire((CaromMaze *)maze);
}

void carom_maze_unref(CaromMaze *maze) {
  g_atomic_rc_box_release(maze);
}

bool carom_maze_equal(const CaromMaze *a, const CaromMaze *b) {
  return a == b || (a->rows == b->rows && a->columns == b->columns &&
                    memcmp(a, b, count_bytes(a->rows, a->columns)) == 0);
}

CaromCell carom_cell_neighbour(CaromCell cell, CaromDirection direction) {
  static const CaromCell moves[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  return (CaromCell){cell.row + moves[direction].row, cell.column + moves[direction].column};
}

CaromDirection carom_cell_find_direction(CaromCell from, CaromCell to) {
  CaromDirection direction = CAROM_DOWN;
  while (direction < CAROM_N_DIRECTIONS &&
         !carom_cell_equal(carom_cell_neighbour(from, direction), to))
    direction++;
  return direction;
}

CaromCellText carom_cell_format(CaromCell cell, bool from_one) {
  CaromCellText result;
  g_snprintf(result.text, sizeof result.text, "(%d, %d)", cell.row + from_one,
             cell.column + from_one);
  return result;
}

const char *carom_direction_get_name(CaromDirection direction) {
  static const char *const names[] = {NC_("direction", "down"), NC_("direction", "up"),
                                      NC_("direction", "right"), NC_("direction", "left")};
  return g_dpgettext2(NULL, "direction", names[direction]);
}

const char *carom_direction_get_arrow(CaromDirection direction) {
  static const char *const arrows[] = {"↓", "↑", "→", "←"};
  return arrows[direction];
}

bool carom_order_parse(const char *text, CaromOrder *order, GError **error) {
  CaromOrder parsed = {0};
  unsigned seen = 0;
  if (strlen(text) == CAROM_N_DIRECTIONS) {
    for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
      const char *letter = strchr(direction_letters, g_ascii_toupper(text[i]));
      parsed.directions[i] = letter ? (uint8_t)(letter - direction_letters) : CAROM_N_DIRECTIONS;
      seen |= 1U << parsed.directions[i];
    }
  }
  if (seen != (1U << CAROM_N_DIRECTIONS) - 1) {
    g_autofree char *shown = g_utf8_make_valid(text, -1);
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("The order “%s” must hold each of the letters D, U, R and L once."), shown);
  }
  *order = parsed;
  return true;
}

CaromOrderText carom_order_format(CaromOrder order) {
  CaromOrderText result = {0};
  for (int i = 0; i < CAROM_N_DIRECTIONS; i++)
    result.text[i] = direction_letters[order.directions[i]];
  return result;
}

char *carom_order_dup_words(CaromOrder order) {
  const uint8_t *d = order.directions;
  return g_strdup_printf(C_("four directions", "%s, %s, %s, %s"), carom_direction_get_name(d[0]),
                         carom_direction_get_name(d[1]), carom_direction_get_name(d[2]),
                         carom_direction_get_name(d[3]));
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
