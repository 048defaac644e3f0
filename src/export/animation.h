/* A run or a search as a looping GIF. It runs a timeline of its own, on any thread. */
#pragma once

#include "export/figure.h"

#define CAROM_MAX_GIF_SIDE 1920
#define CAROM_MAX_GIF_SECONDS 60.0
#define CAROM_MIN_GIF_SPEED 0.01
#define CAROM_MAX_GIF_SPEED 100.0

/* Plays the panels from the picture's playhead to `until` on the timeline's clock (INFINITY for its
 * end), at the view's speed. A clip that would last longer than CAROM_MAX_GIF_SECONDS is sped up to
 * that length, and `*note` says so; otherwise it is set to NULL. */
GBytes *carom_export_animation(const CaromFigureOptions *picture, double until, char **note,
                               const CaromProgress *progress, GError **error);
