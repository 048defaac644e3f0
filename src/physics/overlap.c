#include "physics/overlap.h"

#include "physics/disc-tree.h"

bool carom_overlaps_visit(const CaromBall *balls, uint32_t n_balls, double reach,
                          CaromPairFunc visit, void *data) {
  g_autoptr(CaromDiscTree) tree = carom_disc_tree_new(balls, n_balls, reach);
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  for (uint32_t i = 0; i < n_balls; i++) {
    carom_disc_tree_search(tree, balls[i].position, balls[i].radius, i + 1, found);
    for (guint k = 0; k < found->len; k++)
      if (!visit(i, g_array_index(found, uint32_t, k), data))
        return false;
  }
  return true;
}
