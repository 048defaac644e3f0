/* The answers of a whole class: an array of CaromSubmission, and its table as CSV. */
#pragma once

#include "base/csv-writer.h"
#include "base/progress.h"
#include "maze/check/task.h"

#define CAROM_MAX_SUBMISSIONS 10000

typedef struct {
  char *name; /* as it is shown; in a folder, the path from there */
  CaromAnswer *answer;
} CaromSubmission;

/* N_(): of a name, a verdict and a reason; then NULL. */
extern const char *const carom_class_headings[];

GArray *carom_class_new(void);

/* If `output` is NULL, `error` says why it could not be read. */
void carom_class_add(GArray *submissions, CaromAssignment *assignment, const char *name,
                     GBytes *output, const GError *error);

/* Adds the files in a folder and below it, by name, with numbers in their order. It leaves out
 * hidden files, scenes and tables of marks, and the files in `skipped`, which ends with NULL or is
 * NULL. It fails if there are none, or too many. */
bool carom_class_add_folder(GArray *submissions, CaromAssignment *assignment, const char *folder,
                            const char *const *skipped, const CaromProgress *progress,
                            GError **error);

/* Translated: how many have each verdict. */
char *carom_class_dup_summary(const GArray *submissions);

/* For people it has only the names, verdicts and reasons. */
void carom_class_write_csv(const GArray *submissions, CaromCsvWriter *csv);
