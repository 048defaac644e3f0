/* A scene as a small picture. */
#pragma once

#include "scene/scene-file.h"

#include <gtk/gtk.h>

/* Draws it into `picture`, in the style of its window. The size is in pixels, and `scale` is that
 * of text and lines. */
void carom_thumbnail_draw(GtkPicture *picture, const CaromSceneFile *file, int width, int height,
                          double scale);
