/* A panel's ledger at the playhead, as numbers and bars: the start, the change by each owner that
 * has made one, and the total now. It is in the panel's frame of reference while that is
 * inertial. Two panels' bars share their scales. */
#pragma once

#include "base/csv-writer.h"
#include "render/painter.h"
#include "timeline/timeline.h"

/* In pixels, at any width. */
double carom_ledger_chart_measure(const CaromPainter *painter, const CaromTimeline *timeline,
                                  const CaromView *view, uint32_t panel);

/* The area is at least as high as was measured. */
void carom_ledger_chart_draw(const CaromPainter *painter, const CaromTimeline *timeline,
                             const CaromView *view, uint32_t panel, CaromRect area);

/* For screen readers: a line of text for each row. */
char *carom_ledger_chart_describe(const CaromTimeline *timeline, const CaromView *view,
                                  uint32_t panel);

/* A row of headings, then the rows. */
void carom_ledger_chart_write(const CaromTimeline *timeline, const CaromView *view, uint32_t panel,
                              CaromCsvWriter *csv);
