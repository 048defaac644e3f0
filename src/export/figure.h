/* What a picture shows, under the scene's title: the panels, a graph or the working. It is laid out
 * for a natural size in the screen's pixels, and the caller scales it from there. */
#pragma once

#include "render/painter.h"
#include "timeline/timeline.h"

typedef enum {
  CAROM_SUBJECT_PANELS,
  CAROM_SUBJECT_GRAPH,   /* collisions only */
  CAROM_SUBJECT_WORKING, /* collisions only */
} CaromSubject;

typedef struct {
  CaromSubject subject;
  CaromTimeline *timeline; /* borrowed; drawn at its playhead */
  const CaromView *view;
} CaromFigure;

/* Brings the timeline to `at`. A graph then records all of it, and a working that has no collision
 * yet moves on to the first. Fails if the scene has no such subject, or if cancelled. */
bool carom_figure_prepare(const CaromFigure *figure, CaromPlayhead at,
                          const CaromProgress *progress, GError **error);

/* That of the panels does not depend on the playhead. */
CaromVec2 carom_figure_measure(const CaromFigure *figure);

/* Fills a surface of that size, paper and all. */
void carom_figure_paint(const CaromFigure *figure, cairo_t *cr, CaromStyle style, CaromVec2 size);

/* The panels side by side, each under its title, and with its totals unless `bare`. */
void carom_figure_draw_panels(const CaromFigure *figure, const CaromPainter *painter,
                              CaromRect area, bool bare);

/* The height that they take at that width, if no table or maze is taller than `tallest`. */
double carom_figure_measure_panels(const CaromFigure *figure, double width, double tallest,
                                   bool bare);

/* The start of a user's text, on one line. */
char *carom_text_dup_line(const char *text);
