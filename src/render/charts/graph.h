/* One quantity against time, for each ball and the total, with both panels on the same axes. A
 * graph is a copy of what a timeline had recorded when it was made. Times are in seconds. */
#pragma once

#include "base/csv-writer.h"
#include "render/painter.h"
#include "timeline/collision/series.h"

typedef struct CaromGraph CaromGraph;

/* Translated, with its unit: "Velocity x (m/s)", or on a track just "Velocity (m/s)". */
char *carom_graph_kind_dup_title(CaromGraphKind kind, bool track);

/* Translated: "Ball 2"; for CAROM_SERIES_TOTAL, "Total" or "Centre of mass". */
char *carom_graph_dup_series_name(const CaromScene *scene, CaromGraphKind kind, uint32_t ball);

/* The kind that stands in for `kind`: a track has no y. */
CaromGraphKind carom_graph_kind_resolve(CaromGraphKind kind, bool track);

/* The kinds to choose from, on a table or a track. */
typedef struct {
  CaromGraphKind kinds[CAROM_N_GRAPHS];
  const char *names[CAROM_N_GRAPHS + 1]; /* translated; NULL after the last */
  unsigned chosen;                       /* the place of the kind that stands in for `shown` */
} CaromGraphChoices;

CaromGraphChoices carom_graph_list_choices(CaromGraphKind shown, bool track);

/* Of the view, `graph`, `reference_frames` and `digits` matter. `width` is about that of the area
 * it will be drawn in, in pixels. Nothing after the time `until` is taken in: pass INFINITY for
 * all. */
CaromGraph *carom_graph_new(const CaromTimeline *timeline, const CaromView *view, double width,
                            double until);

/* The same for one ball alone, or for CAROM_SERIES_TOTAL. */
CaromGraph *carom_graph_new_single(const CaromTimeline *timeline, const CaromView *view,
                                   double width, double until, uint32_t ball);
void carom_graph_free(CaromGraph *graph);

/* Axes, curves and legend. Returns the plot: the part of `area` inside the axes. */
CaromRect carom_graph_draw(const CaromPainter *painter, const CaromGraph *graph, CaromRect area);

/* The time at `x` in a plot, within the timeline. */
double carom_graph_get_time(const CaromGraph *graph, CaromRect plot, double x);

void carom_graph_draw_playhead(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot,
                               double time);

/* A box of the curves' values at `time`, which stays inside `area`. */
void carom_graph_draw_readout(const CaromPainter *painter, const CaromGraph *graph, CaromRect area,
                              CaromRect plot, double time);

/* For screen readers: what is plotted, and the curves' values at `time`. */
char *carom_graph_describe(const CaromGraph *graph, double time);

/* A row of headings, then a row for each point of each curve. */
void carom_graph_write(const CaromGraph *graph, CaromCsvWriter *csv);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromGraph, carom_graph_free)
