/* The Lessons window: every built-in lesson by topic, with a search. */
#pragma once

#include <gtk/gtk.h>

/* Choosing a lesson makes all of them the window's sequence, and opens that one. */
void carom_gallery_present(GtkWindow *window);
