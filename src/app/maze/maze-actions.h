/* The maze lab's commands, which the page gets as the action group "lab". */
#pragma once

#include "app/maze/maze-canvas.h"

/* Zooming is measured on `canvas`. */
void carom_maze_actions_install(CaromMazeSession *session, CaromMazeCanvas *canvas);
