#include "export/maze/maze-csv.h"

#include "base/csv-writer.h"

#define STEPS_BETWEEN_CHECKS 4096

static void write_step(CaromCsvWriter *csv, const CaromSearch *search, bool from_one) {
  carom_csv_count(csv, search->counts.steps);
  carom_csv_text(csv, carom_step_kind_get_id(search->step));
  carom_csv_count(csv, search->cell.row + from_one);
  carom_csv_count(csv, search->cell.column + from_one);
  carom_csv_count(csv, carom_search_get_cell_counts(search, search->cell).depth);
  carom_csv_count(csv, search->counts.size);
  carom_csv_end_row(csv);
}

bool carom_maze_csv_write_trace(CaromOutput *output, CaromSearch *search, bool from_one,
                                const CaromProgress *progress, GError **error) {
  static const char *const keys[] = {"step", "event", "row", "column", "depth", "size"};
  CaromCsvWriter csv = carom_csv_begin(output);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    carom_csv_text(&csv, keys[i]);
  carom_csv_end_row(&csv);
  while (search->status == CAROM_SEARCH_RUNNING) {
    if (search->counts.steps % STEPS_BETWEEN_CHECKS == 0 &&
        (carom_output_is_too_large(output, error) ||
         !carom_progress_update(progress, carom_search_get_progress(search), error)))
      return false;
    carom_search_run(search, 1);
    write_step(&csv, search, from_one);
  }
  return true;
}
