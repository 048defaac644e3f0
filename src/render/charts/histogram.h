/* How many balls have each speed at the playhead, beside what Maxwell's distribution in two
 * dimensions expects of a gas with their masses and energy. */
#pragma once

#include "base/csv-writer.h"
#include "render/painter.h"
#include "timeline/collision/panel-state.h"

#define CAROM_MAX_BINS 24

/* Balls of masses beyond so many count with the nearest. */
#define CAROM_MAX_SPECIES 16

typedef struct {
  uint32_t counts[CAROM_MAX_BINS]; /* the last takes all faster balls too */
  uint32_t n_bins, n_balls;
  double bin_width;     /* m/s */
  double mean_energy;   /* of a ball, which in two dimensions is kT */
  double typical_speed; /* that the balls' colours go by */
  struct {
    double mass;
    uint32_t count;
  } species[CAROM_MAX_SPECIES];
  uint32_t n_species;
  bool has_curve; /* not before balls have met, when it would answer a lesson's question */
} CaromHistogram;

CaromHistogram carom_histogram_of(const CaromPanelState *state, CaromReferenceFrame reference);

/* Maxwell's number of balls in a bin that is centred on `speed`. */
double carom_histogram_get_expected(const CaromHistogram *histogram, double speed);

void carom_histogram_draw(const CaromPainter *painter, const CaromHistogram *histogram,
                          CaromRect area);
char *carom_histogram_describe(const CaromHistogram *histogram);

/* A row of headings, then a row for each bin. */
void carom_histogram_write(const CaromHistogram *histogram, CaromCsvWriter *csv);
