/* How text looks in widgets: the shapes of Han characters, and the size of everything. */
#pragma once

#include "scene/text.h"

#include <gtk/gtk.h>

/* Call once. From then on new widgets take the shapes and fonts of the current language. */
void carom_typography_init(GtkCssProvider *fonts);

/* Call after the language has changed, before building widgets in it. */
void carom_typography_follow_language(GtkCssProvider *fonts);

/* The system's text size, where 1 is ordinary. */
double carom_typography_get_system_scale(GtkWidget *widget);

/* A scene's text, cut to a length that a label lays out at once. A word joiner keeps a unit such
 * as m/s on one line. */
char *carom_dup_label_text(const CaromText *text);
