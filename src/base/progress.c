#include "base/progress.h"

bool carom_progress_update(const CaromProgress *progress, double fraction, GError **error) {
  if (!progress)
    return true;
  if (progress->report)
    progress->report(CLAMP(fraction, 0, 1), progress->data);
  return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}
