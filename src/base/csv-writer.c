#include "base/csv-writer.h"

#include "base/language.h"
#include "base/number.h"

#include <float.h>
#include <string.h>

CaromCsvWriter carom_csv_begin(CaromOutput *output) {
  if (!output->stream)
    g_string_append(output->buffer, "\xEF\xBB\xBF");
  return (CaromCsvWriter){output, ',', false};
}

CaromCsvWriter carom_csv_begin_clipboard(CaromOutput *output) {
  return (CaromCsvWriter){output, '\t', false};
}

static GString *begin_cell(CaromCsvWriter *csv) {
  if (csv->row_started)
    g_string_append_c(csv->output->buffer, csv->separator);
  csv->row_started = true;
  return csv->output->buffer;
}

void carom_csv_text(CaromCsvWriter *csv, const char *utf8) {
  g_autoptr(GString) cell = g_string_new(utf8);
  /* Quotes do not stop a spreadsheet from running a formula; an apostrophe does. */
  char first = utf8[strspn(utf8, " \t\r\n")];
  if (first && strchr("=+-@", first))
    g_string_prepend_c(cell, '\'');
  const char specials[] = {csv->separator, ';', '"', '\r', '\n', '\0'};
  if (strpbrk(cell->str, specials)) {
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_c(g_string_prepend_c(cell, '"'), '"');
  }
  g_string_append(begin_cell(csv), cell->str);
}

void carom_csv_headings(CaromCsvWriter *csv, const char *const *headings) {
  for (; *headings; headings++)
    carom_csv_text(csv, csv->for_people ? _(*headings) : *headings);
  carom_csv_end_row(csv);
}

void carom_csv_number(CaromCsvWriter *csv, double value) {
  if (csv->for_people) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    value = g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%." G_STRINGIFY(DBL_DIG) "g", value),
                           NULL);
  }
  g_string_append(begin_cell(csv), carom_number_exact(value + 0.0).text);
}

void carom_csv_rounded(CaromCsvWriter *csv, double value, int digits) {
  g_string_append(begin_cell(csv), carom_number_plain(value, digits).text);
}

void carom_csv_count(CaromCsvWriter *csv, uint64_t value) {
  g_string_append_printf(begin_cell(csv), "%" G_GUINT64_FORMAT, value);
}

void carom_csv_end_row(CaromCsvWriter *csv) {
  g_string_append_c(csv->output->buffer, '\n');
  csv->row_started = false;
  carom_output_drain(csv->output);
}
