/* Writes tables that a spreadsheet opens rightly: CSV for files, tabs for the clipboard. */
#pragma once

#include "base/output.h"

#include <stdint.h>

typedef struct {
  CaromOutput *output;
  char separator;
  bool row_started;
  bool for_people; /* translated headings and 15 digits, not fixed keys and exact numbers */
} CaromCsvWriter;

/* Commas. In memory, bound for a file, it starts with the BOM that tells Excel it is UTF-8. */
CaromCsvWriter carom_csv_begin(CaromOutput *output);
CaromCsvWriter carom_csv_begin_clipboard(CaromOutput *output);

/* A row of N_() headings, which ends with NULL. */
void carom_csv_headings(CaromCsvWriter *csv, const char *const *headings);

/* Text stays text: it is quoted as needed, and never read as a formula. */
void carom_csv_text(CaromCsvWriter *csv, const char *utf8);
void carom_csv_number(CaromCsvWriter *csv, double value);
void carom_csv_rounded(CaromCsvWriter *csv, double value, int digits);
void carom_csv_count(CaromCsvWriter *csv, uint64_t value);
void carom_csv_end_row(CaromCsvWriter *csv);
