#include "maze/solvers/solver.h"

#include <glib.h>

const CaromSolver *const carom_solvers[] = {
    &carom_solver_dfs_erase,     &carom_solver_dfs,           &carom_solver_dfs_all,
    &carom_solver_dfs_stack,     &carom_solver_bfs,           &carom_solver_stack,
    &carom_solver_flood,         &carom_solver_dijkstra,      &carom_solver_astar,
    &carom_solver_greedy,        &carom_solver_dfs_unmarked,  &carom_solver_dfs_no_return,
    &carom_solver_dfs_no_bounds, &carom_solver_bfs_late_mark, NULL,
};

const char *carom_solver_get_id(unsigned index) {
  return carom_solvers[index] ? carom_solvers[index]->id : NULL;
}

const CaromSolver *carom_solver_find(const char *id) {
  for (const CaromSolver *const *solver = carom_solvers; *solver; solver++)
    if (g_str_equal((*solver)->id, id))
      return *solver;
  return NULL;
}
