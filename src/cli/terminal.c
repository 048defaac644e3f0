#include "cli/terminal.h"

#include "base/language.h"
#include "base/platform.h"

#define QUIET_MICROSECONDS 500000
#define UPDATE_MICROSECONDS 100000
#define ERASE_PROGRESS "    \r" /* not every console knows escape sequences */

void carom_terminal_tell(const char *file_name, const char *message) {
  g_autoptr(GString) line = g_string_new(carom_platform_is_terminal(stderr) ? ERASE_PROGRESS : "");
  if (file_name)
    g_string_append_printf(line, _("%s: %s"), file_name, message);
  else
    g_string_append(line, message);
  g_string_append_c(line, '\n');
  carom_platform_write(stderr, line->str, line->len);
}

/* Leaves the cursor at the start of the line, so that whatever is printed next covers it. */
static void show_progress(double fraction, void *data) {
  CaromTerminalProgress *state = data;
  gint64 now = g_get_monotonic_time();
  if (now < state->next_update)
    return;
  *state = (CaromTerminalProgress){now + UPDATE_MICROSECONDS, true};
  fprintf(stderr, "%3.0f%%\r", 100 * fraction);
}

CaromProgress carom_terminal_begin_progress(CaromTerminalProgress *state) {
  *state = (CaromTerminalProgress){g_get_monotonic_time() + QUIET_MICROSECONDS, false};
  return (CaromProgress){.report = carom_platform_is_terminal(stderr) ? show_progress : NULL,
                         .data = state};
}

void carom_terminal_end_progress(const CaromTerminalProgress *state) {
  if (state->shown)
    fputs(ERASE_PROGRESS, stderr);
}
