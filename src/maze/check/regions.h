/* The task of counting a maze's regions. */
#pragma once

#include "maze/check/answer.h"
#include "maze/check/printout/printout.h"

void carom_judge_regions(CaromAssignment *assignment, const CaromPrintout *printout,
                         CaromAnswer *answer);
