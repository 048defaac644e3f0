/* A priority queue may take any of the cells that tie, and libraries differ in which. */
#pragma once

#include "maze/check/answer.h"

/* Whether the list is a whole run of the assignment's solver with its ties broken in some other
 * way. If so, that is the verdict. */
bool carom_judge_other_ties(const CaromAssignment *assignment, const CaromCellList *list,
                            CaromAnswer *answer);
