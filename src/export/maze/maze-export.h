/* A search's steps as CSV: step, event (enter, back or goal), row, column, the cell's depth, and
 * the size of the stack, queue or open list after the step. */
#pragma once

#include "base/csv-writer.h"
#include "base/progress.h"
#include "maze/search.h"

/* Runs the search to its end. Fails if cancelled, or if output in memory grows too large. */
bool carom_maze_csv_write_trace(CaromCsvWriter csv, CaromSearch *search, bool from_one,
                                const CaromProgress *progress, GError **error);
