#include "maze/cell.h"

#include "base/error.h"
#include "base/language.h"

#include <string.h>

#define STRAIGHT_MOVES(down, up, right, left)                                                      \
  {{1, 0}, 1, down, "↓", NC_("direction", "down")}, {{-1, 0}, 1, up, "↑", NC_("direction", "up")}, \
      {{0, 1}, 1, right, "→", NC_("direction", "right")},                                          \
      {{0, -1}, 1, left, "←", NC_("direction", "left")},

#define EIGHT_MOVES(cost)                                                                          \
  STRAIGHT_MOVES("S", "N", "E", "W"){{1, 1}, cost, "SE", "↘", NC_("direction", "down-right")},     \
      {{1, -1}, cost, "SW", "↙", NC_("direction", "down-left")},                                   \
      {{-1, -1}, cost, "NW", "↖", NC_("direction", "up-left")},                                    \
      {{-1, 1}, cost, "NE", "↗", NC_("direction", "up-right")},

const CaromNeighbourhood carom_four_moves = {
    .id = "four",
    .name = N_("Four directions"),
    .summary = N_("Down, up, right and left"),
    .count = CAROM_N_DIRECTIONS,
    .moves = {STRAIGHT_MOVES("D", "U", "R", "L")},
};

const CaromNeighbourhood carom_eight_moves = {
    .id = "eight",
    .name = N_("Eight directions"),
    .summary = N_("A diagonal costs the same, and may pass between walls"),
    .count = CAROM_MAX_MOVES,
    .moves = {EIGHT_MOVES(1)},
};

const CaromNeighbourhood carom_octile_moves = {
    .id = "octile",
    .name = N_("Eight, diagonals √2"),
    .summary = N_("A diagonal costs √2, and cuts no corner"),
    .octile = true,
    .count = CAROM_MAX_MOVES,
    .moves = {EIGHT_MOVES(CAROM_DIAGONAL_COST)},
};

const CaromNeighbourhood *const carom_neighbourhoods[] = {&carom_four_moves, &carom_eight_moves,
                                                          &carom_octile_moves, NULL};

const char *carom_neighbourhood_get_id(unsigned index) {
  return carom_neighbourhoods[index] ? carom_neighbourhoods[index]->id : NULL;
}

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

int carom_order_find_place(const CaromOrder *order, CaromCell from, CaromCell to) {
  for (unsigned place = 0; place < order->neighbourhood->count; place++)
    if (carom_cell_equal(carom_cell_move(from, carom_order_get_move(order, place)), to))
      return (int)place;
  return -1;
}

/* Each of the first `count` moves once, by its letters. */
static bool read_moves(char **words, const CaromMove *moves, unsigned count, CaromOrder *order) {
  if (g_strv_length(words) != count)
    return false;
  unsigned seen = 0;
  for (unsigned place = 0; place < count; place++) {
    uint8_t direction = 0;
    while (direction < count && !g_str_equal(words[place], moves[direction].letters))
      direction++;
    order->directions[place] = direction;
    seen |= 1U << direction;
  }
  return seen == (1U << count) - 1;
}

bool carom_order_parse(const char *text, CaromOrder *order, GError **error) {
  g_autofree char *shown = g_utf8_make_valid(text, -1);
  g_autofree char *plain = g_utf8_normalize(shown, -1, G_NORMALIZE_NFKC);
  g_autofree char *upper = g_strstrip(g_ascii_strup(plain, -1));
  g_auto(GStrv) words =
      g_regex_split_simple(strlen(upper) == CAROM_N_DIRECTIONS ? "" : "(?:[, ]|、)+", upper, 0, 0);
  CaromOrder four = {.neighbourhood = &carom_four_moves};
  CaromOrder eight = {.neighbourhood = &carom_eight_moves};
  if (read_moves(words, carom_four_moves.moves, CAROM_N_DIRECTIONS, &four) ||
      read_moves(words, carom_eight_moves.moves, CAROM_N_DIRECTIONS, &four))
    *order = four;
  else if (read_moves(words, carom_eight_moves.moves, CAROM_MAX_MOVES, &eight))
    *order = eight;
  else
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("The order “%s” must hold each of the letters D, U, R and L once, or with "
                        "diagonals each compass point once, as in E,SE,S,SW,W,NW,N,NE."),
                      shown);
  return true;
}

CaromOrderText carom_order_format(CaromOrder order) {
  CaromOrderText result = {0};
  for (unsigned place = 0; place < order.neighbourhood->count; place++) {
    if (place > 0 && order.neighbourhood->count > CAROM_N_DIRECTIONS)
      g_strlcat(result.text, ",", sizeof result.text);
    g_strlcat(result.text, carom_order_get_move(&order, place)->letters, sizeof result.text);
  }
  return result;
}

char *carom_order_dup_arrows(CaromOrder order) {
  const char *arrows[CAROM_MAX_MOVES + 1] = {NULL};
  for (unsigned place = 0; place < order.neighbourhood->count; place++)
    arrows[place] = carom_order_get_move(&order, place)->arrow;
  return g_strjoinv(" ", (char **)arrows);
}

bool carom_order_equal(CaromOrder a, CaromOrder b) {
  return a.neighbourhood == b.neighbourhood &&
         memcmp(a.directions, b.directions, sizeof a.directions) == 0;
}

CaromOrder carom_order_convert(CaromOrder order, const CaromNeighbourhood *neighbourhood) {
  static const CaromOrder clockwise = {{CAROM_RIGHT, 4, CAROM_DOWN, 5, CAROM_LEFT, 6, CAROM_UP, 7}};
  if (order.neighbourhood->count != neighbourhood->count)
    order = neighbourhood->count == CAROM_N_DIRECTIONS ? CAROM_ORDER_DEFAULT : clockwise;
  order.neighbourhood = neighbourhood;
  return order;
}

bool carom_order_fit(CaromOrder *order, const CaromNeighbourhood *neighbourhood, GError **error) {
  if (order->neighbourhood->count > neighbourhood->count)
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("The order “%s” has diagonals, so the moves must be “eight” or “octile”."),
                      carom_order_format(*order).text);
  if (order->neighbourhood->count < neighbourhood->count)
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("With the moves “%s”, the order must hold all eight compass points, as in "
                        "E,SE,S,SW,W,NW,N,NE."),
                      neighbourhood->id);
  order->neighbourhood = neighbourhood;
  return true;
}

CaromOrder carom_order_rearrange(CaromOrder order, unsigned from, unsigned to) {
  g_assert(MAX(from, to) < order.neighbourhood->count);
  const uint8_t moved = order.directions[from];
  if (from < to)
    memmove(order.directions + from, order.directions + from + 1, to - from);
  else
    memmove(order.directions + to + 1, order.directions + to, from - to);
  order.directions[to] = moved;
  return order;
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
    order = carom_order_rearrange(order, i + n / block, i);
    n %= block;
  }
  return order;
}
