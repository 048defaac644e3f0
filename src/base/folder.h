/* The files that a class has handed in. */
#pragma once

#include "base/progress.h"

#define CAROM_MAX_SUBMISSIONS 10000

/* `name` is the path from the folder. If `bytes` is NULL, `error` says why. */
typedef void (*CaromSubmissionFunc)(const char *name, GBytes *bytes, const GError *error,
                                    void *data);

/* Reads the files in a folder and below it, by name, with numbers in their order. It leaves out
 * hidden files, scenes, compiled programs and tables of marks, and the files in `skipped`, which
 * ends with NULL or is NULL. It fails if there are none, or too many. */
bool carom_folder_read(const char *folder, const char *const *skipped, CaromSubmissionFunc take,
                       void *data, const CaromProgress *progress, GError **error);

/* N_(): of a table of marks. A name, a verdict and a reason; then NULL. */
extern const char *const carom_class_headings[];

/* Two folders may hold files of one name, so this puts the folder's before it. */
void carom_name_put_in_folder(char **name, const char *folder);
