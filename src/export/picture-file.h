/* A scene at one moment as a PNG, SVG or PDF file. It runs a timeline of its own, on any thread. */
#pragma once

#include "export/canvas.h"
#include "export/figure.h"

#define CAROM_MIN_PICTURE_SIDE 64
#define CAROM_MAX_PICTURE_SIDE 8000
#define CAROM_PNG_WIDTH 1920
#define CAROM_FIGURE_WIDTH 960 /* the default of every other type */

typedef struct {
  const CaromScene *scene;
  CaromView view;
  CaromStyle style;
  CaromPlayhead at; /* may lie past the view's length */
  CaromSubject subject;
  double width, height; /* whole pixels, or points in PDF; a height of 0 suits the subject */
} CaromShot;

/* `type` is not GIF. */
GBytes *carom_export_picture(const CaromShot *shot, CaromFileType type,
                             const CaromProgress *progress, GError **error);

/* One that reaches as far as `until`, if that is finite. */
CaromTimeline *carom_shot_new_timeline(const CaromShot *shot, double until);

/* The figure is prepared. */
CaromVec2 carom_shot_get_size(const CaromShot *shot, const CaromFigure *figure);
