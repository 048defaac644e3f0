/* What a graph holds, for the files that make and draw it. */
#pragma once

#include "base/number.h"
#include "render/charts/graph.h"

/* With more, neither their colours nor the curves can be told apart. */
#define CAROM_MAX_GRAPHED_BALLS 6

/* A ball, or the total. */
typedef struct {
  uint32_t ball;
  char *name;
  char *color;                      /* the ball's own, or NULL */
  GArray *curves[CAROM_MAX_PANELS]; /* CaromVec2 of time and value; may be empty */
} CaromSubject;

struct CaromGraph {
  CaromSubject subjects[CAROM_MAX_GRAPHED_BALLS + 1];
  uint32_t n_subjects, n_panels;
  uint32_t solid_panel; /* the last, or the one on top where they lie over each other */
  char *panel_titles[CAROM_MAX_PANELS];
  char *title;  /* with the unit */
  char *remark; /* on what is left out, or NULL */
  double length;
  double low, high; /* of the values, with 0 between them; never equal */
  int digits;
};

/* At a step, the value after it. False beyond the curve's ends. */
bool carom_curve_read(const GArray *curve, double time, double *value);

/* The same as text: a dash beyond the ends. */
CaromNumberText carom_curve_format(const GArray *curve, double time, int digits);
