/* How text looks in widgets: its fonts, its size and its colours. */
#pragma once

#include "render/painter.h"

#include <gtk/gtk.h>

/* Call after the language has changed, before building widgets in it. */
void carom_typography_follow_language(GtkCssProvider *fonts);

/* The system's text size, where 1 is ordinary. */
double carom_typography_get_system_scale(GtkWidget *widget);

/* In the window's style, and at the system's text size. */
void carom_painter_init_for_widget(CaromPainter *painter, cairo_t *cr, GtkWidget *widget);

/* A scene's text, cut to a length that a label lays out at once. A word joiner keeps a unit such
 * as m/s on one line. */
char *carom_dup_label_text(const char *whole);

/* The same, with its paragraphs run together. */
char *carom_dup_label_line(const char *whole);
