/* The window: a header bar, and a page for each lab of its workspace. */
#pragma once

#include "app/application.h"
#include "app/widgets/lab-page.h"
#include "document/workspace.h"

#define CAROM_TYPE_WINDOW (carom_window_get_type())
G_DECLARE_FINAL_TYPE(CaromWindow, carom_window, CAROM, WINDOW, AdwApplicationWindow)

typedef struct CaromPresenter CaromPresenter;

/* A NULL `workspace` makes a new one. */
CaromWindow *carom_window_new(CaromApplication *application, CaromWorkspace *workspace);

/* Replaces the window with one in the current language, on the same work. */
void carom_window_rebuild(CaromWindow *self);

/* The window that a widget is in, or that its dialog belongs to; NULL if that has gone. */
CaromWindow *carom_window_find(GtkWidget *widget);

CaromWorkspace *carom_window_get_workspace(CaromWindow *self);
CaromPresenter *carom_window_get_presenter(CaromWindow *self);
GSettings *carom_window_get_settings(CaromWindow *self);
GtkBox *carom_window_get_task_list(CaromWindow *self);

/* Of the lab in view. */
CaromLabPage *carom_window_get_page(CaromWindow *self);
CaromDocument *carom_window_get_document(CaromWindow *self);

void carom_window_show_lab(CaromWindow *self, CaromSceneKind kind);

/* Brings the header and the commands in line with the workspace. */
void carom_window_refresh(CaromWindow *self);

/* A short message at the foot of the window: plain text. */
void carom_window_tell(CaromWindow *self, const char *message);

/* Applies a value that is still being typed in a field. */
void carom_window_finish_typing(CaromWindow *self);
