/* The commands that export a collision scene's trials: as CSV, and as a lab report. */
#pragma once

#include <gtk/gtk.h>

/* Adds "trials" and "lab-report", which are disabled in the maze lab. */
void carom_trial_exports_add(GtkWindow *window, GActionMap *actions);
