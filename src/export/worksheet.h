/* Worksheets for a class: each scene's picture, given values, question and room to work, and after
 * all the sheets their answer keys. It runs timelines of its own, on any thread. */
#pragma once

#include "export/typesetter.h"
#include "scene/scene-file.h"

#define CAROM_MAX_VERSIONS 26
#define CAROM_MAX_WORKSHEET_SEED 1e15

typedef struct {
  CaromPaper paper;
  CaromStyle style;
  unsigned variants; /* lettered versions with other numbers or mazes; 0 prints the scenes' own */
  uint64_t seed;     /* asking for more versions leaves the first ones as they were */
  bool key;
} CaromWorksheetOptions;

/* `files` holds at least one CaromSceneFile. */
CaromPages *carom_worksheet_make(const GPtrArray *files, const CaromWorksheetOptions *options,
                                 const CaromProgress *progress, GError **error);
