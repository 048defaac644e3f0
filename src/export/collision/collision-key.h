/* What an answer key says of a collision problem. */
#pragma once

#include "export/problem.h"

/* Without the totals, diagrams and frames of reference that would answer the question, and never
 * zoomed in, which could leave a ball out. Its digits are enough for the given values. */
CaromView carom_collision_get_plain_view(const CaromProblem *problem);

/* Two members of CaromProblemClass. */
char *carom_collision_dup_answer(const CaromProblem *problem);
bool carom_collision_set_solution(CaromTypesetter *setter, const CaromProblem *problem, bool full,
                                  const CaromProgress *progress, GError **error);
