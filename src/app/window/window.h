/* The main window: a header bar, and a page for each lab of its workspace. It follows the
 * workspace's properties. Its parts reach it through common/context.h.
 *
 * Properties: "workspace", and "page", the CaromLabPage in view.
 * Signals, for its parts to emit:
 *   "message"   (const char *text)  shows a toast
 *   "progress"  (GtkWidget *row)    shows a task's row at the foot of the window */
#pragma once

#include "document/workspace.h"

#include <adwaita.h>

#define CAROM_TYPE_WINDOW (carom_window_get_type())
G_DECLARE_FINAL_TYPE(CaromWindow, carom_window, CAROM, WINDOW, AdwApplicationWindow)

/* Opens one in the default application. A NULL `workspace` makes a new one. */
GtkWindow *carom_window_new(CaromWorkspace *workspace);

/* Replaces the window with one in the current language, on the same work. */
void carom_window_rebuild(CaromWindow *self);
