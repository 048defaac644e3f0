/* Saving from the main window, with every question that it can raise. */
#pragma once

#include "scene/scene.h"

#include <gtk/gtk.h>

typedef void (*CaromConfirmFunc)(GtkWindow *window, bool agreed, void *data);

/* Of the lab in view. A scene with no file asks for one either way. */
void carom_save(GtkWindow *window);
void carom_save_as(GtkWindow *window);

/* Agrees when the lab has no unsaved work, or the user has saved it or given it up. `confirmed` is
 * called once, unless the window closes first. `free_data` may be NULL. */
void carom_confirm_leaving(GtkWindow *window, CaromSceneKind kind, CaromConfirmFunc confirmed,
                           void *data, GDestroyNotify free_data);
