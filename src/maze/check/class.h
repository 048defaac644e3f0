/* The answers of a whole class: an array of CaromSubmission, and its table as CSV. */
#pragma once

#include "base/csv-writer.h"
#include "base/folder.h"
#include "maze/check/task.h"

typedef struct {
  char *name; /* as it is shown; in a folder, the path from there */
  CaromAnswer *answer;
} CaromSubmission;

GArray *carom_class_new(void);

/* If `output` is NULL, `error` says why it could not be read. */
void carom_class_add(GArray *submissions, CaromAssignment *assignment, const char *name,
                     GBytes *output, const GError *error);

/* As carom_folder_read(). */
bool carom_class_add_folder(GArray *submissions, CaromAssignment *assignment, const char *folder,
                            const char *const *skipped, const CaromProgress *progress,
                            GError **error);

/* Translated: how many have each verdict. */
char *carom_class_dup_summary(const GArray *submissions);

/* For people it has only the names, verdicts and reasons. */
void carom_class_write_csv(const GArray *submissions, CaromCsvWriter *csv);
