/* A scene's recorded trials, as a table for a spreadsheet and as a lab report. Both work on any
 * thread, and fail if there are no trials. */
#pragma once

#include "export/typesetter.h"
#include "scene/scene-file.h"

/* With headings in the current language, and 15 digits. */
GBytes *carom_export_trials(const CaromSceneFile *file, GError **error);

typedef struct {
  CaromPaper paper;
  CaromStyle style;
  CaromPlayhead at;              /* of the picture */
  const char *name, *conclusion; /* the student's; NULL or blank leaves room to write it by hand */
} CaromLabReport;

/* A PDF: the student's name, the scene's question and picture, the trials and the conclusion. */
GBytes *carom_export_lab_report(const CaromSceneFile *file, const CaromLabReport *report,
                                const CaromProgress *progress, GError **error);
