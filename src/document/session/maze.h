/* What a session of the maze lab offers besides its properties and actions. */
#pragma once

#include "document/session/session.h"
#include "maze/narration.h"

/* A panel that the scene does not have gives the other's. */
const CaromSearch *carom_session_get_search(const CaromSession *self, uint32_t panel);

/* Of the step, or the question or the feedback that takes its place. */
CaromNarration carom_session_narrate(const CaromSession *self, uint32_t panel);

/* Singles out a cell on the mazes. */
void carom_session_light_cell(CaromSession *self, CaromHighlight lit);

/* The same until another is pointed at, or this one again. */
void carom_session_point_at_cell(CaromSession *self, CaromCell cell);

/* Takes the feedback's strings and route, and moves the playhead to its moment. */
void carom_session_give_feedback(CaromSession *self, const CaromFeedback *feedback);

/* NULL unless there is some for this panel at this moment. */
const CaromFeedback *carom_session_get_feedback(const CaromSession *self, uint32_t panel);

/* In Your Turn, judges the cell as a guess. Otherwise runs the search to it, or says that the
 * search never enters it. */
void carom_session_choose_cell(CaromSession *self, uint32_t panel, CaromCell cell);

/* How many of the paths of a panel's search may be listed: the rest are yet to be seen. */
uint32_t carom_session_count_paths(const CaromSession *self, uint32_t panel);

/* The view's, unless that is the paths and no solver lists any. */
CaromMazeTab carom_session_get_maze_tab(const CaromSession *self);

/* Whether the list of waiting cells is hidden, because its first is the answer of Your Turn. */
bool carom_session_hides_frontier(const CaromSession *self, uint32_t panel);
