/* A panel of the maze lab: the canvas under its solver's menu and its own buttons. */
#pragma once

#include "app/maze/maze-canvas.h"

#define CAROM_TYPE_MAZE_CARD (carom_maze_card_get_type())
G_DECLARE_FINAL_TYPE(CaromMazeCard, carom_maze_card, CAROM, MAZE_CARD, GtkBox)

void carom_maze_card_bind(CaromMazeCard *self, CaromMazeSession *session, uint32_t panel);
CaromMazeCanvas *carom_maze_card_get_canvas(CaromMazeCard *self);
