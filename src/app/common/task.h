/* Runs long work off the main thread. If it lasts, the window shows its progress and a Cancel
 * button. Meanwhile the application is busy: it does not exit, and a change of language waits. */
#pragma once

#include "base/progress.h"

#include <gtk/gtk.h>

/* On the working thread: touches nothing but `data`, and leaves its result there. */
typedef bool (*CaromTaskFunc)(void *data, const CaromProgress *progress, GError **error);

/* On the main thread; `error` is NULL on success. Not called if the work was cancelled or the
 * window has gone. */
typedef void (*CaromTaskDoneFunc)(GtkWidget *widget, void *data, const GError *error);

/* `widget` is any widget in the main window; `title` is translated: "Exporting…". */
void carom_task_run(GtkWidget *widget, const char *title, CaromTaskFunc work,
                    CaromTaskDoneFunc done, void *data, GDestroyNotify free_data);

/* For work that must not be left half done, such as saving: it offers no Cancel. */
void carom_task_run_to_end(GtkWidget *widget, const char *title, CaromTaskFunc work,
                           CaromTaskDoneFunc done, void *data, GDestroyNotify free_data);
