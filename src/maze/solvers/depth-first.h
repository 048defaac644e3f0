/* The steps of a depth-first search, which a recursion and a loop over an explicit stack share. The
 * stack holds the path. A solver's `marks`, `erases`, `all_paths` and `fault` choose the variant.
 */
#pragma once

#include "maze/narration.h"
#include "maze/search-private.h"

void carom_depth_first_run(CaromSearch *search, uint32_t steps);

/* For running by lines. These take the neighbour `probe`, and the last three end a step. */
void carom_depth_first_push_goal(CaromSearch *search);
CaromLine carom_depth_first_reach_goal(CaromSearch *search); /* which is on the stack */
CaromLine carom_depth_first_enter(CaromSearch *search);
CaromLine carom_depth_first_back_out(CaromSearch *search);

/* Takes the top off the stack, and no longer counts it as entered if `forgets`. */
void carom_depth_first_pop(CaromSearch *search, bool forgets);

/* Makes the top's next neighbour the `probe`. False if there is none left. */
bool carom_depth_first_pick(CaromSearch *search);

/* The cell of that depth on the stack, from 1. */
CaromSearchItem carom_depth_first_get_item(const CaromSearch *search, uint32_t depth);
CaromCell carom_depth_first_get_current(const CaromSearch *search);

CaromNarration carom_depth_first_describe_step(const CaromSearch *search, bool from_one);
char *carom_depth_first_dup_guess_reason(const CaromSearch *before, const CaromSearch *after,
                                         CaromCell cell, bool from_one);
