#include "maze/variables.h"

#include "base/language.h"
#include "maze/search-private.h"

typedef struct {
  const CaromSearch *search;
  bool prose, from_one;
  CaromListingVariables variables;
} Collector;

static void add_text(Collector *collector, const char *name, uint64_t lit, const char *value) {
  CaromListingVariable *variable = &collector->variables.items[collector->variables.count++];
  *variable = (CaromListingVariable){.name = name, .lit = lit};
  g_strlcpy(variable->value, value, sizeof variable->value);
}

static void add_number(Collector *collector, const char *name, uint64_t lit, double value) {
  add_text(collector, name, lit, carom_cost_format(value).text);
}

static void add_cell(Collector *collector, const char *name, uint64_t lit, CaromCell cell) {
  add_text(collector, name, lit, carom_cell_format(cell, collector->from_one).text);
}

/* Code has a row and a column where pseudocode has a cell of that name. */
static void add_coordinates(Collector *collector, const char *name, uint64_t lit, CaromCell cell) {
  if (collector->prose) {
    add_cell(collector, name, lit, cell);
  } else {
    add_number(collector, "r", lit, cell.row + collector->from_one);
    add_number(collector, "c", lit, cell.column + collector->from_one);
  }
}

static void add_direction(Collector *collector, uint32_t place) {
  if (collector->prose)
    add_text(collector, C_("variable", "direction"), CAROM_AT(LOOP),
             carom_order_get_move(&collector->search->order, place)->arrow);
  else
    add_number(collector, "i", CAROM_AT(LOOP), place);
}

static void collect_call(Collector *collector, bool has_loop) {
  const CaromSearch *search = collector->search;
  if (carom_search_count_items(search) == 0)
    return;
  const CaromSearchItem top = carom_search_get_item(search, 0);
  add_coordinates(collector, C_("variable", "cell"), CAROM_AT(FUNCTION), top.cell);
  add_number(collector, collector->prose ? C_("variable", "depth") : "d", CAROM_AT(FUNCTION),
             carom_search_show_depth(search, top.depth));
  if (has_loop && top.trying != CAROM_NO_DIRECTION)
    add_direction(collector, top.tried - 1);
}

static void collect_scan(Collector *collector) {
  const CaromSearch *search = collector->search;
  if (carom_search_is_at(search, CAROM_AT(NONE) | CAROM_AT(SCAN_BEGIN)))
    return;
  const CaromCell cell = carom_search_locate(search, search->store->start);
  add_number(collector, "n", CAROM_AT(SCAN_ZERO), search->counts.regions);
  if (carom_search_is_at(search, CAROM_AT(SCAN_ZERO) | CAROM_AT(DONE)))
    return;
  add_number(collector, "y", CAROM_AT(SCAN_ROW), cell.row + collector->from_one);
  if (search->line != CAROM_LINE_SCAN_ROW)
    add_number(collector, "x", CAROM_AT(SCAN_CELL), cell.column + collector->from_one);
}

/* Of a solver that weighs, by way of the neighbour that it is trying. */
static double get_new_cost(const CaromSearch *search) {
  const CaromSearchStore *store = search->store;
  return carom_search_get_cost_by(search, store->probe, search->order.directions[store->tried - 1]);
}

static void collect_loop(Collector *collector) {
  const CaromSearch *search = collector->search;
  const char *p = collector->prose ? C_("variable", "cell") : "p";
  const char *next = C_("variable", "next");
  const CaromProbe probe = carom_search_get_probe(search);
  if (search->line == CAROM_LINE_BACK) {
    add_cell(collector, p, CAROM_AT(TAKE), search->cell);
  } else if (search->line == CAROM_LINE_ENTER) {
    const CaromSearchItem from = carom_search_get_item(search, 1);
    add_cell(collector, p, CAROM_AT(TAKE), from.cell);
    add_direction(collector, from.tried - 1);
    add_coordinates(collector, next, CAROM_AT(NEIGHBOUR), search->cell);
  } else if (probe.active) {
    add_cell(collector, p, CAROM_AT(TAKE), probe.from);
    add_direction(collector,
                  (uint32_t)carom_order_find_place(&search->order, probe.from, probe.cell));
    if (search->line != CAROM_LINE_LOOP)
      add_coordinates(collector, next, CAROM_AT(NEIGHBOUR), probe.cell);
  } else if (carom_search_is_at(search, CAROM_HOLDING_LINES)) {
    add_cell(collector, p, CAROM_AT(TAKE), carom_search_get_current(search));
  }
  if (search->solver->weighs &&
      carom_search_is_at(search, CAROM_AT(ADD_COST) | CAROM_AT(PASS) | CAROM_AT(REFUSE) |
                                     CAROM_AT(MARK) | CAROM_AT(LINK) | CAROM_AT(PUSH)))
    add_number(collector, "d", CAROM_AT(ADD_COST), get_new_cost(search));
}

CaromListingVariables carom_search_get_variables(const CaromSearch *search,
                                                 CaromListingLanguage language, bool from_one) {
  Collector collector = {search, language == CAROM_LISTING_PSEUDOCODE, from_one};
  if (search->solver->container_kind == CAROM_CONTAINER_CALLS)
    collect_call(&collector,
                 language != CAROM_LISTING_FOUR_CALLS || search->order.neighbourhood->octile);
  else
    collect_loop(&collector);
  if (search->solver->fills)
    collect_scan(&collector);
  return collector.variables;
}

/* A listing marks a cell a line or two before it adds it, which is when the search marks it. */
static bool is_being_marked(const CaromSearch *search, uint32_t index) {
  if (search->line == CAROM_LINE_MARK_START)
    return index == search->store->start;
  return index == search->store->probe && search->solver->fault != CAROM_FAULT_LATE_MARK &&
         carom_search_is_at(search, CAROM_AT(MARK) | CAROM_AT(LINK));
}

static double get_new_mark(const CaromSearch *search) {
  if (search->solver->fills)
    return search->counts.regions;
  if (search->solver->backtracks)
    return 1;
  if (search->line == CAROM_LINE_MARK_START)
    return 0;
  return search->solver->weighs ? get_new_cost(search)
                                : carom_search_get_cell_counts(search, search->cell).depth + 1;
}

double carom_search_get_array_value(const CaromSearch *search, CaromCell cell) {
  const CaromSolver *solver = search->solver;
  const uint32_t index = carom_search_get_index(search, cell);
  const unsigned flags = search->flags[index];
  if (is_being_marked(search, index))
    return get_new_mark(search);
  if (solver->container_kind == CAROM_CONTAINER_PATH)
    return (flags & CAROM_CELL_ENTERED) != 0;
  if (!(flags & CAROM_CELL_MARKED) || carom_cell_flags_are_wall(flags))
    return solver->array_blank;
  if (solver->fills)
    return carom_search_get_region(search, cell);
  if (solver->weighs)
    return carom_search_get_cost(search, index);
  if (solver->fault == CAROM_FAULT_LATE_MARK || (solver->backtracks && search->from_zero))
    return 1;
  return carom_search_get_cell_counts(search, cell).depth;
}
