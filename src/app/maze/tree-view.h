/* The tree of the search in focus. Pointing at a node lights its cell, and a click goes to the step
 * that entered it; Up, Down and Enter do the same. */
#pragma once

#include "app/maze/maze-session.h"

#define CAROM_TYPE_TREE_VIEW (carom_tree_view_get_type())
G_DECLARE_FINAL_TYPE(CaromTreeView, carom_tree_view, CAROM, TREE_VIEW, GtkDrawingArea)

void carom_tree_view_bind(CaromTreeView *self, CaromMazeSession *session);
