#include "maze/search-tree.h"

/* The cell's latest node. */
static int32_t find_node(const CaromSearchTree *tree, CaromCell cell) {
  int32_t node = (int32_t)tree->count - 1;
  while (!carom_cell_equal(tree->nodes[node].cell, cell))
    node--;
  return node;
}

CaromSearchTree *carom_search_tree_new(const CaromSearch *search) {
  CaromSearchTree *tree = g_new0(CaromSearchTree, 1);
  g_autoptr(CaromSearch) copy = carom_search_copy_light(search);
  carom_search_restart(copy);
  int32_t open = -1; /* the call on top of the stack */
  while (copy->status == CAROM_SEARCH_RUNNING) {
    carom_search_run(copy, 1);
    if (copy->step == CAROM_STEP_BACK) {
      tree->nodes[open].left = copy->counts.steps;
      open = tree->nodes[open].parent;
      continue;
    }
    if (tree->count == CAROM_TREE_MAX_NODES) {
      tree->cut = true;
      break;
    }
    int32_t parent = open;
    if (!copy->solver->backtracks)
      parent = carom_search_has_parent(copy, copy->cell)
                   ? find_node(tree, carom_search_get_parent(copy, copy->cell))
                   : -1;
    CaromTreeNode node = {.cell = copy->cell,
                          .parent = parent,
                          .level = parent < 0 ? 0 : tree->nodes[parent].level + 1,
                          .entered = copy->counts.steps,
                          .goal = copy->step == CAROM_STEP_GOAL};
    if (!node.goal)
      open = (int32_t)tree->count;
    else if (copy->status == CAROM_SEARCH_RUNNING)
      node.left = node.entered + 1;
    tree->nodes[tree->count++] = node;
  }
  return tree;
}
