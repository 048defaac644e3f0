#include "physics/overlap.h"

#include "physics/disc-tree.h"

bool carom_overlaps_visit(const CaromBall *balls, uint32_t n_balls, double reach,
                          CaromPairFunc visit, void *data) {
  g_autoptr(CaromDiscTree) tree = carom_disc_tree_new(n_balls, carom_disc_of_ball, balls);
  g_auto(CaromList) found = {0};
  for (uint32_t i = 0; i < n_balls; i++) {
    carom_disc_tree_search(tree, carom_disc_of_ball(i, balls), reach, i + 1, &found);
    for (uint32_t k = 0; k < found.length; k++)
      if (!visit(i, (uint32_t)found.items[k], data))
        return false;
  }
  return true;
}
