/* How long work tells its caller how far it is, and learns that it should stop. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct {
  GCancellable *cancellable;                   /* may be NULL */
  void (*report)(double fraction, void *data); /* may be NULL; runs on the working thread */
  void *data;
} CaromProgress;

/* `progress` may be NULL. False, with G_IO_ERROR_CANCELLED, when the work should stop. */
bool carom_progress_update(const CaromProgress *progress, double fraction, GError **error);
