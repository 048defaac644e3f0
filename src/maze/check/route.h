/* Splits printed cells into the routes that they claim to be, and finds what keeps each from being
 * a path: a way from the start to a goal, or back, that repeats no cell. */
#pragma once

#include "maze/check/answer.h"

typedef enum {
  CAROM_ROUTE_SOUND,
  CAROM_ROUTE_OFF_START,
  CAROM_ROUTE_OBSTACLE,
  CAROM_ROUTE_JUMP,
  CAROM_ROUTE_REPEAT,
  CAROM_ROUTE_PAST_END,
  CAROM_ROUTE_SHORT,
} CaromRouteFault;

typedef struct {
  uint32_t begin, end; /* in the list, without `end` */
  CaromRouteFault fault;
  uint32_t wrong; /* the index of its first wrong cell, or `end` */
  bool backward, omits_start, omits_goal;
} CaromRoute;

/* CaromRoutes, at least one. The start may always be left out. */
GArray *carom_routes_find(const CaromCellList *list, const CaromAssignment *assignment,
                          bool may_omit_goal);

static inline uint32_t carom_route_count_moves(const CaromRoute *route) {
  return route->end - route->begin + route->omits_start + route->omits_goal - 1;
}

/* The cost of a sound route. */
double carom_route_measure(const CaromRoute *route, const CaromCellList *list,
                           const CaromAssignment *assignment);

/* Whether each cell lies next to an earlier one, as those of any search do. */
bool carom_route_is_search(const CaromRoute *route, const CaromCellList *list,
                           const CaromAssignment *assignment);

/* Makes the route's fault the verdict, and names the bug behind it if that is plain. */
void carom_route_explain(const CaromRoute *route, const CaromCellList *list,
                         const CaromAssignment *assignment, CaromAnswer *answer);
