/* Worksheets for a class: the problems with room to work, in one or more versions, and after all
 * the sheets their answer keys. It runs timelines of its own, on any thread. */
#pragma once

#include "export/problem.h"

#define CAROM_MAX_VERSIONS 200
#define CAROM_MAX_WORKSHEET_SEED 1e15
#define CAROM_USUAL_LINES 3
#define CAROM_MAX_LINES 30

typedef enum {
  CAROM_ANSWER_KEY_FULL, /* with pictures and working */
  CAROM_ANSWER_KEY_SHORT,
  CAROM_ANSWER_KEY_NONE,
} CaromAnswerKey;

typedef struct {
  CaromPaper paper;
  CaromStyle style;
  CaromAnswerKey key;
  unsigned lines;    /* the least under each problem; unless it is 0, spare room is ruled too */
  unsigned versions; /* with other numbers or mazes; 0 prints the scenes' own */
  uint64_t seed;     /* asking for more versions leaves the first ones as they were */
  CaromProblemOptions problem;
} CaromWorksheetOptions;

#define CAROM_WORKSHEET_DEFAULT                                                                    \
  ((CaromWorksheetOptions){.lines = CAROM_USUAL_LINES,                                             \
                           .seed = 1,                                                              \
                           .problem = {.given = CAROM_GIVEN_AS_NEEDED, .graph = CAROM_GRAPH_VX}})

typedef struct {
  CaromProblem problem; /* as posed, with the original's numbers */
  GPtrArray *versions;  /* CaromSceneFile; empty if every version has the original */
} CaromWorksheetItem;

typedef struct {
  CaromWorksheetOptions options;
  GArray *items;       /* CaromWorksheetItem: one for each scene */
  unsigned n_versions; /* at least 1, and fewer than were asked for if no more fit */
  GString *notes;      /* what whoever hands it out should know, a line each; often empty */
} CaromWorksheet;

/* `files` holds at least one CaromSceneFile. Fails if a text that is printed has a field that
 * cannot be worked out, or if the question cannot be asked of a scene. */
CaromWorksheet *carom_worksheet_new(const GPtrArray *files, const CaromWorksheetOptions *options,
                                    const CaromProgress *progress, GError **error);
void carom_worksheet_free(CaromWorksheet *worksheet);

CaromPages *carom_worksheet_typeset(const CaromWorksheet *worksheet, const CaromProgress *progress,
                                    GError **error);

/* Writes "version-001.carom" and so on, or "version-001-problem-2.carom" for one of several scenes.
 * Makes the folder if need be. */
bool carom_worksheet_save_scenes(const CaromWorksheet *worksheet, const char *folder,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromWorksheet, carom_worksheet_free)
