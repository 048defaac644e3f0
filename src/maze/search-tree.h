/* The tree that a search grows: a node for each entry and each arrival at a goal, in that order, up
 * to CAROM_TREE_MAX_NODES. At step n, the nodes with entered <= n have grown. */
#pragma once

#include "maze/search.h"

#define CAROM_TREE_MAX_NODES 2000U

typedef struct {
  CaromCell cell;
  int32_t parent;   /* an earlier node; -1 for a root, of which a fill has one for each region */
  uint32_t level;   /* the root's is 0 */
  uint32_t entered; /* a step */
  uint32_t left;    /* the step that backs out of it; 0 if none does within the tree's steps */
  bool goal;
} CaromTreeNode;

typedef struct {
  uint32_t count;
  bool cut; /* the search goes on past the last node */
  CaromTreeNode nodes[CAROM_TREE_MAX_NODES];
} CaromSearchTree;

/* Of the whole search, wherever it stands. Free with g_free(). */
CaromSearchTree *carom_search_tree_new(const CaromSearch *search);
