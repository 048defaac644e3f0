/* The task `distances`: a table of the distances from the start, which is 0 or 1. */
#pragma once

#include "maze/check/answer.h"
#include "maze/check/printout/printout.h"

void carom_judge_distances(CaromAssignment *assignment, const CaromPrintout *printout,
                           CaromAnswer *answer);
