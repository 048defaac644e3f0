/* The maze lab's timeline: each panel's search on one clock of steps. A search that has ended waits
 * for the other. Lines are those of one panel, the focus: at {n, k} it has run k - 1 lines of step
 * n, while the other panel stands at step n - 1. The lines after the very last step, in which the
 * calls return, lie just past the length. Every function but the first takes a maze timeline. */
#pragma once

#include "maze/search-tree.h"
#include "timeline/maze/search-record.h"

CaromTimeline *carom_maze_timeline_new(const CaromScene *scene);

/* The panel whose lines and calls are stepped through, and whether stepping over and out stops at a
 * line or at a whole step. At first: 0, false. A change of panel drops a half-run step. */
void carom_maze_timeline_set_focus(CaromTimeline *timeline, uint32_t panel, bool by_line);

/* At the playhead. It changes with the next seek. */
const CaromSearch *carom_maze_timeline_get_search(const CaromTimeline *timeline, uint32_t panel);

const CaromSearchTree *carom_maze_timeline_get_tree(const CaromTimeline *timeline, uint32_t panel);

/* The first CaromFoundPaths, as far as they are recorded, which may be past the playhead. */
const GArray *carom_maze_timeline_get_paths(const CaromTimeline *timeline, uint32_t panel);

/* carom_maze_measure_optimum(), worked out once. */
CaromOptimum carom_maze_timeline_get_optimum(const CaromTimeline *timeline);

/* As find_stop(): the next step at which the panel's search enters the cell, or else its first. */
CaromStopResult carom_maze_timeline_find_cell(CaromTimeline *timeline, uint32_t panel,
                                              CaromCell cell, uint64_t work, CaromPlayhead *stop);
