/* Draws a graph: what stays as it is, and then what follows the playhead and the pointer. */
#pragma once

#include "render/charts/graph.h"

/* Axes, curves and legend. Returns the plot: the part of `area` inside the axes. */
CaromRect carom_graph_draw(const CaromPainter *painter, const CaromGraph *graph, CaromRect area);

/* The time at `x` in a plot, within its axis. */
double carom_graph_get_time(const CaromGraph *graph, CaromRect plot, double x);

/* The playhead, unless it is at the end, and the areas of force or acceleration up to it. */
void carom_graph_draw_playhead(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot,
                               double time);

/* A box of the curves' values at `time`, which stays inside `area`. */
void carom_graph_draw_readout(const CaromPainter *painter, const CaromGraph *graph, CaromRect area,
                              CaromRect plot, double time);
