/* Zooming and panning, alike in both labs. The buttons, like the window's keys, activate the page's
 * actions lab.zoom-in, lab.zoom-out and lab.zoom-fit. */
#pragma once

#include "base/vec2.h"

#include <gtk/gtk.h>

/* The factor of one press of a button or key. */
#define CAROM_ZOOM_STEP 1.4

#define CAROM_TYPE_ZOOM_BUTTONS (carom_zoom_buttons_get_type())
G_DECLARE_FINAL_TYPE(CaromZoomButtons, carom_zoom_buttons, CAROM, ZOOM_BUTTONS, GtkBox)

typedef struct {
  void (*zoom)(GtkWidget *canvas, CaromVec2 pixel, double factor);
  void (*pan)(GtkWidget *canvas, CaromVec2 pixels);
  void (*cancel_drag)(GtkWidget *canvas); /* the first finger turned out to be half of a pinch */
} CaromZoomable;

/* A wheel zooms about the pointer. Two fingers on a touchpad pan, or zoom with Ctrl. A pinch does
 * both. `zoomable` is static. */
void carom_widget_add_zooming(GtkWidget *canvas, const CaromZoomable *zoomable);
