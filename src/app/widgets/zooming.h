/* Zooming and panning, alike in both labs. The buttons, like the window's keys, activate the page's
 * actions lab.zoom-in, lab.zoom-out and lab.zoom-fit. */
#pragma once

#include "base/vec2.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_ZOOM_BUTTONS (carom_zoom_buttons_get_type())
G_DECLARE_FINAL_TYPE(CaromZoomButtons, carom_zoom_buttons, CAROM, ZOOM_BUTTONS, GtkBox)

/* Pans by `pixels`, then zooms about `about`. */
typedef void (*CaromCameraFunc)(GtkWidget *canvas, CaromVec2 pixels, CaromVec2 about,
                                double factor);

/* A wheel zooms about the pointer. Two fingers on a touchpad pan, or zoom with Ctrl. A pinch does
 * both, after `cancel_drag` has undone what its first finger began. */
void carom_widget_add_zooming(GtkWidget *canvas, CaromCameraFunc move,
                              void (*cancel_drag)(GtkWidget *canvas));
