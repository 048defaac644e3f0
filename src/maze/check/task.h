/* Checks what students' own programs printed for a maze (docs/marking.md). What they were asked for
 * is a task: one row of carom_maze_tasks, through which menus, help and the loader go. */
#pragma once

#include "maze/check/answer.h"
#include "maze/check/printout/printout.h"

struct CaromMazeTask {
  const char *id;      /* in files and on the command line */
  const char *name;    /* N_() */
  const char *summary; /* N_(): when an answer is right */
  bool needs_solver;   /* the verdict depends on the solver and its order */
  CaromTopic heading;  /* chooses it when no task is stated */
  void (*judge)(CaromAssignment *assignment, const CaromPrintout *printout, CaromAnswer *answer);
};

/* Ends with a NULL id. */
extern const CaromMazeTask carom_maze_tasks[];

/* Of a row of the table: NULL for its end. */
const char *carom_maze_task_get_id(unsigned index);

/* NULL if there is none. */
const CaromMazeTask *carom_maze_task_find(const char *id);

/* With no task, the output's own headings decide. Takes a reference to the maze. */
CaromAssignment *carom_assignment_new(const CaromMaze *maze, const CaromSolver *solver,
                                      CaromOrder order, const CaromMazeTask *task);
void carom_assignment_free(CaromAssignment *assignment);

/* `output` is any bytes. The first answer can take a second or so. */
CaromAnswer *carom_assignment_check(CaromAssignment *assignment, GBytes *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromAssignment, carom_assignment_free)
