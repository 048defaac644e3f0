/* Draws the tree of a search as far as it has grown, with the root at the top, fitted to its area.
 */
#pragma once

#include "maze/search-tree.h"
#include "render/painter.h"

#define CAROM_NO_NODE (-1)

typedef struct {
  const CaromSearchTree *tree;
  uint32_t step;
  bool from_one;
  CaromRect area;
  int32_t lit; /* a node, or CAROM_NO_NODE */
} CaromTreePicture;

uint32_t carom_tree_picture_count_grown(const CaromTreePicture *picture);
void carom_tree_picture_draw(const CaromTreePicture *picture, const CaromPainter *painter);

/* The node near a pixel, or CAROM_NO_NODE. `scale` is the painter's. */
int32_t carom_tree_picture_find_node(const CaromTreePicture *picture, double scale,
                                     CaromVec2 pixel);
