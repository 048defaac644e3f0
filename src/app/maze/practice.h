/* The student's turn: guessing the next cell, and checking what their own program printed. Verdicts
 * are the session's remarks. */
#pragma once

#include "app/maze/maze-session.h"

void carom_practice_guess(CaromMazeSession *session, uint32_t panel, CaromCell cell);

/* Against the panel in focus, off the main thread. */
void carom_practice_check(CaromMazeSession *session, const char *text);

/* Asks for the text first. */
void carom_practice_present_check(CaromMazeSession *session);
