/* The marks of a whole class's collision programs: an array of CaromCodeMark, and its table. */
#pragma once

#include "base/csv-writer.h"
#include "base/progress.h"
#include "physics/code/situations.h"

typedef enum {
  CAROM_CODE_RIGHT,
  CAROM_CODE_WRONG,
  CAROM_CODE_UNREADABLE,
  CAROM_N_CODE_STATUSES,
} CaromCodeStatus;

typedef struct {
  char *name; /* as it is shown; in a folder, the path from there */
  CaromCodeStatus status;
  char *text;  /* the function with its helpers; NULL if it is unreadable */
  char *error; /* why it is; else NULL */
  bool passes[CAROM_N_SITUATIONS];
  char *reasons[CAROM_N_SITUATIONS]; /* NULL where it passes, and if it is unreadable */
} CaromCodeMark;

/* "right" */
const char *carom_code_status_get_id(CaromCodeStatus status);

/* Translated. */
const char *carom_code_status_get_name(CaromCodeStatus status);

GArray *carom_code_marks_new(void);

/* If `bytes` is NULL, `error` says why they could not be read. `choice` is as for
 * carom_code_compile(), and is heeded only in a program with several candidates. */
void carom_code_marks_add(GArray *marks, const char *name, GBytes *bytes, const GError *error,
                          const char *choice);

/* As carom_folder_read(). */
bool carom_code_marks_add_folder(GArray *marks, const char *folder, const char *const *skipped,
                                 const char *choice, const CaromProgress *progress, GError **error);

/* Translated: each situation that fails and why, with `separator` between them. */
char *carom_code_mark_dup_reason(const CaromCodeMark *mark, const char *separator);

/* Translated: how many have each verdict. */
char *carom_code_marks_dup_summary(const GArray *marks);

void carom_code_marks_write_csv(const GArray *marks, CaromCsvWriter *csv);
