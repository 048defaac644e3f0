/* A problem of a worksheet: a scene, what is asked about it and what is given. Each lab sets its
 * own on paper, and makes its own versions of them. */
#pragma once

#include "base/random.h"
#include "export/lab.h"
#include "export/typesetter.h"
#include "scene/scene-file.h"

/* All but the first are standard questions about the first collision between balls. */
typedef enum {
  CAROM_ASK_OWN, /* the scene's question, or a standard one if it has none */
  CAROM_ASK_VELOCITIES,
  CAROM_ASK_MASS,
  CAROM_ASK_ELASTIC,
  CAROM_ASK_ENERGY,
  CAROM_ASK_IMPULSE,
  /* These are about the first event of their kind. See track-problem.h. */
  CAROM_ASK_FORCE,
  CAROM_ASK_COMPRESSION,
  CAROM_ASK_HEAT,
  CAROM_ASK_MOTION,
} CaromAsk;

typedef enum {
  CAROM_GIVEN_MASSES = 1 << 0,
  CAROM_GIVEN_VELOCITIES = 1 << 1,
  CAROM_GIVEN_AFTER = 1 << 2, /* the velocities just after the first collision between balls */
  CAROM_GIVEN_POSITIONS = 1 << 3,
  CAROM_GIVEN_RADII = 1 << 4,
  CAROM_GIVEN_RESTITUTION = 1 << 5, /* and sticking, springs, pairs, τ and methods */
  CAROM_GIVEN_FRICTION = 1 << 6,    /* and the walls, steady forces and the slope */
  CAROM_GIVEN_AS_NEEDED = 1 << 7,   /* alone: the question decides */
} CaromGiven;

typedef enum {
  CAROM_DRAWING_START,
  CAROM_DRAWING_STROBE,
  CAROM_DRAWING_GRAPH,
  CAROM_DRAWING_NONE,
} CaromProblemFigure;

/* Each lab heeds its own. */
typedef struct {
  CaromAsk ask;
  unsigned given; /* CaromGiven */
  CaromProblemFigure drawing;
  CaromGraphKind graph;

  bool code; /* a maze's sheet carries its solver's listing */
  CaromListingLanguage listing;
} CaromProblemOptions;

typedef struct {
  CaromSceneFile *file;
  CaromProblemOptions options;
  char *standard_question; /* translated; NULL where the scene's own is asked */
} CaromProblem;

struct CaromProblemClass {
  const char *untitled; /* N_() */

  /* Settles the question and what is given, which may replace the file's scene. Fails if the
   * question cannot be asked of it. */
  bool (*pose)(CaromProblem *problem, GError **error);

  /* Translated: what a teacher may not expect of the sheet; or NULL. The member may be NULL. */
  const char *(*get_warning)(const CaromProblem *problem);

  /* The drawing and the given values, with nothing of the answer. */
  bool (*set_given)(CaromTypesetter *setter, const CaromProblem *problem,
                    const CaromProgress *progress, GError **error);

  /* The computed answer. The member is NULL where the solution itself states it. */
  char *(*dup_answer)(const CaromProblem *problem);

  /* What follows the answer in the key. Pictures and workings belong to a `full` one. */
  bool (*set_solution)(CaromTypesetter *setter, const CaromProblem *problem, bool full,
                       const CaromProgress *progress, GError **error);

  /* Translated: why the question allows no other numbers or maze; NULL if it does. */
  const char *(*get_fixed_reason)(const CaromProblem *problem);

  /* Appends at most `count` CaromSceneFiles, each unlike the problem's and the others. Asking for
   * more leaves the first ones as they were. False only if cancelled. */
  bool (*vary)(const CaromProblem *problem, unsigned count, CaromRandom *random,
               GPtrArray *versions, const CaromProgress *progress, GError **error);
};

extern const CaromProblemClass carom_collision_problem, carom_maze_problem;

const char *carom_collision_get_fixed_reason(const CaromProblem *problem);
bool carom_collision_vary(const CaromProblem *problem, unsigned count, CaromRandom *random,
                          GPtrArray *versions, const CaromProgress *progress, GError **error);
bool carom_maze_vary(const CaromProblem *problem, unsigned count, CaromRandom *random,
                     GPtrArray *versions, const CaromProgress *progress, GError **error);
