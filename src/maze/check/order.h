/* The task `order`: the cells come in the order of the chosen solver. The program may print its
 * entries, its whole trace or only its path; the reading that agrees for longest is judged. */
#pragma once

#include "maze/check/answer.h"
#include "maze/check/printout/printout.h"

/* Cells under a heading of paths are left out if others come with them. */
void carom_judge_order(CaromAssignment *assignment, const CaromPrintout *printout,
                       CaromAnswer *answer);
