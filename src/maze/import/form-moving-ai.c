/* The .map files of the Moving AI benchmarks: a header of type, height and width, then "map". */
#include "maze/import/form.h"

#include "base/language.h"

#include <string.h>

/* Takes the word off the front of the line. */
static bool take_word(CaromTextLine *line, const char *word) {
  CaromTextLine rest = carom_text_line_trim(*line);
  if (g_ascii_strncasecmp(rest.text, word, strlen(word)) != 0)
    return false;
  line->text = rest.text + strlen(word);
  return true;
}

/* The height or the width, in either order. */
static bool read_side(CaromTextLine line, int32_t *height, int32_t *width) {
  int32_t *side = take_word(&line, "height") ? height : take_word(&line, "width") ? width : NULL;
  return side && carom_text_line_read_numbers(line, side, 1) == 1;
}

static bool read_rows(CaromTextLine line, CaromSymbolTable *table, GError **error) {
  unsigned header = line.number;
  int32_t rows = 0;
  for (; carom_text_line_next(&line) && rows < table->rows; rows++) {
    CaromTextLine row = carom_text_line_trim(line);
    glong length = g_utf8_strlen(row.text, row.end - row.text);
    if (length != table->columns)
      return carom_fail_row_length(line.number, (size_t)length, (size_t)table->columns, error);
    for (const char *at = row.text; at < row.end; at = g_utf8_next_char(at))
      if (!carom_symbol_table_add(table, g_utf8_get_char(at), line.number, error))
        return false;
  }
  if (rows < table->rows || line.text < line.end)
    return carom_fail_at_line(error, CAROM_ERROR_INVALID, header,
                              _("The number of rows below is not the height, %d."), table->rows);
  return true;
}

CaromFormResult carom_form_moving_ai(const CaromFormInput *input, CaromSymbolTable *table,
                                     GError **error) {
  CaromTextLine line = carom_text_line_before(input);
  int32_t height = 0, width = 0;
  if (!carom_text_line_next(&line) || !take_word(&line, "type") || !carom_text_line_next(&line) ||
      !read_side(line, &height, &width))
    return CAROM_FORM_OTHER;
  if (!carom_text_line_next(&line) || !read_side(line, &height, &width) ||
      !carom_text_line_next(&line) || !take_word(&line, "map"))
    return carom_form_result(carom_fail_at_line(
        error, CAROM_ERROR_INVALID, line.number,
        _("A Moving AI map starts with the lines “type”, “height”, “width” and “map”.")));
  carom_import_note(input->import, _("Read as a Moving AI map."));
  if (!input->options->moves)
    carom_import_note(input->import, _("Its published lengths are for the moves “octile”."));
  table->walls = "@OTW";
  table->opens = ".GS";
  return carom_form_result(
      carom_symbol_table_begin(table, (size_t)height, (size_t)width, line.number, error) &&
      read_rows(line, table, error));
}
