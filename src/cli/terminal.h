/* Standard error: messages, and a line of progress while long work runs on a terminal. */
#pragma once

#include "base/progress.h"

/* Prints a line, after the name of the file that it is about unless that is NULL. */
void carom_terminal_tell(const char *file_name, const char *message);

typedef struct {
  gint64 next_update; /* monotonic microseconds */
  bool shown;
} CaromTerminalProgress;

/* Reports nothing unless standard error is a terminal. `state` outlives the result. */
CaromProgress carom_terminal_begin_progress(CaromTerminalProgress *state);
void carom_terminal_end_progress(const CaromTerminalProgress *state);
