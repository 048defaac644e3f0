/* Every way in which a scene comes into the window. The open scene is replaced only once the new
 * one has been read whole and any unsaved work has been settled. */
#pragma once

#include "app/window/window.h"

/* Makes the sources (absolute paths, folders and lesson ids) the window's sequence, and opens the
 * one at `position`. */
void carom_open_sources(CaromWindow *window, const char *const *sources, unsigned position);

/* The next or previous scene of the sequence, if there is one. */
void carom_open_neighbour(CaromWindow *window, bool forward);

/* Pasted or dropped text: the lab in view may take it; else it is a scene or a maze. */
void carom_open_text(CaromWindow *window, const char *text);

/* A scene with no file yet. `unsaved` is for one that would be a loss. */
void carom_open_scene(CaromWindow *window, const CaromScene *scene, bool unsaved);

void carom_open_accept_drops(CaromWindow *window);
