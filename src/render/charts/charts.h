/* The charts that a view shows, laid out together in any rectangle: side by side, or one above the
 * other where that suits it better. Their type grows with the painter's scale and with their room.
 * They copy what a timeline has recorded, so while it plays only the moment need be drawn again. */
#pragma once

#include "render/charts/graph.h"

typedef struct CaromCharts CaromCharts;

unsigned carom_view_count_charts(const CaromView *view);

void carom_view_show_one_chart(CaromView *view, CaromGraphKind kind);

/* Whether any of them shows one moment, and not the whole run. */
bool carom_view_charts_a_moment(const CaromView *view);

/* All at once, at the playhead. Nothing of the run after `until` is shown. */
void carom_charts_draw(const CaromPainter *painter, const CaromTimeline *timeline,
                       const CaromView *view, CaromRect area, double until);

/* Copies the view. The functions below take the same timeline. */
CaromCharts *carom_charts_new(const CaromTimeline *timeline, const CaromView *view,
                              CaromGraphScope scope);
void carom_charts_free(CaromCharts *charts);

/* Whether they are what carom_charts_new() would make now, with the same view. */
bool carom_charts_are_current(const CaromCharts *charts, const CaromTimeline *timeline,
                              double until);

/* Lays them out, and draws the graphs' axes and curves. The next three need that layout. */
void carom_charts_draw_curves(const CaromPainter *painter, CaromCharts *charts, CaromRect area);

/* The playhead and the areas up to it, the bars and the histogram. */
void carom_charts_draw_moment(const CaromPainter *painter, const CaromCharts *charts,
                              const CaromTimeline *timeline);

/* The values of the graph under `pointer`, or with NULL those of the first at the playhead. */
void carom_charts_draw_readout(const CaromPainter *painter, const CaromCharts *charts,
                               const CaromTimeline *timeline, const CaromVec2 *pointer);

/* The time at `x` on the graph that holds `pixel`. False if none does. */
bool carom_charts_find_time(const CaromCharts *charts, CaromVec2 pixel, double x, double *time);

/* For screen readers. */
char *carom_charts_describe(const CaromCharts *charts, const CaromTimeline *timeline);

/* The points of each graph and histogram, under their own headings. */
void carom_charts_write(const CaromCharts *charts, const CaromTimeline *timeline,
                        CaromCsvWriter *csv);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromCharts, carom_charts_free)
