/* The maze lab's sidebar: the tools, how the search is shown, the grid, and the generators. */
#pragma once

#include "app/maze/maze-session.h"

/* `tools` goes at its top. */
GtkWidget *carom_maze_sidebar_new(CaromMazeSession *session, GtkWidget *tools);
