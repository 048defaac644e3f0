/* Mazes drawn with thin walls, as for micromouse contests. Posts and walls become cells of their
 * own, so that n×m cells give a grid of (2n+1)×(2m+1). */
#include "maze/import/form.h"

#include "base/language.h"

#include <string.h>

#define MAX_TITLE_LINES 20

typedef struct {
  size_t indent, pitch, columns; /* `pitch` characters from post to post */
} Drawing;

static bool is_post(char c) {
  return c == '+' || c == 'o' || c == 'O';
}

/* Editors trim spaces, so there are more of them after the end of a line. */
static char get_character(CaromTextLine line, size_t position) {
  return position < (size_t)(line.end - line.text) ? line.text[position] : ' ';
}

static bool measure(CaromTextLine top, Drawing *drawing) {
  CaromTextLine line = carom_text_line_trim(top), next = top;
  size_t length = (size_t)(line.end - line.text), pitch = 1 + strspn(line.text + 1, "- ");
  if (!is_post(*line.text) || pitch < 3 || pitch >= length || !is_post(line.text[pitch]) ||
      !memchr(line.text, '-', length) || !carom_text_line_next(&next) ||
      !memchr(next.text, '|', (size_t)(next.end - next.text)))
    return false;
  *drawing = (Drawing){(size_t)(line.text - top.text), pitch, (length - 1) / pitch * 2 + 1};
  return true;
}

/* The symbol for one column of the grid, or 0 if the drawing is broken there. */
static char read_piece(CaromTextLine line, const Drawing *drawing, bool posts, size_t column) {
  size_t position = drawing->indent + column / 2 * drawing->pitch;
  char first = get_character(line, position), mark = ' ';
  if (column % 2 == 0)
    return (posts ? is_post(first) : first == '|') ? '#' : !posts && first == ' ' ? ' ' : '\0';
  size_t marks = 0, dashes = 0;
  for (size_t i = 1; i < drawing->pitch; i++) {
    char c = get_character(line, position + i);
    dashes += c == '-';
    marks += c != ' ';
    mark = c == ' ' ? mark : c;
  }
  if (posts)
    return dashes == drawing->pitch - 1 ? '#' : marks == 0 ? ' ' : '\0';
  return marks <= 1 && (mark == ' ' || g_ascii_isgraph(mark)) && mark != '|' ? mark : '\0';
}

static bool read_line(CaromTextLine line, const Drawing *drawing, bool posts,
                      CaromSymbolTable *table, GError **error) {
  CaromTextLine drawn = carom_text_line_trim(line);
  size_t width = drawing->columns / 2 * drawing->pitch + 1;
  bool whole = (size_t)(drawn.text - line.text) >= drawing->indent &&
               (size_t)(drawn.end - line.text) <= drawing->indent + width;
  for (size_t column = 0; whole && column < drawing->columns; column++) {
    char symbol = read_piece(line, drawing, posts, column);
    whole = symbol != '\0';
    if (whole && !carom_symbol_table_add(table, (gunichar)symbol, line.number, error))
      return false;
  }
  return whole ||
         carom_fail_at_line(error, CAROM_ERROR_INVALID, line.number,
                            _("The posts and walls here do not line up with the top of the maze."));
}

static bool read_drawing(CaromTextLine top, const Drawing *drawing, CaromSymbolTable *table,
                         GError **error) {
  size_t rows = 1;
  CaromTextLine last = top;
  for (CaromTextLine line = top; carom_text_line_next(&line); rows++)
    last = line;
  if (!carom_symbol_table_begin(table, rows, drawing->columns, top.number, error))
    return false;
  for (size_t row = 0; row < rows; row++, carom_text_line_next(&top))
    if (!read_line(top, drawing, row % 2 == 0, table, error))
      return false;
  return rows % 2 == 1 || carom_fail_at_line(error, CAROM_ERROR_INVALID, last.number,
                                             _("The maze’s bottom line of posts is missing."));
}

CaromFormResult carom_form_micromouse(const CaromFormInput *input, CaromSymbolTable *table,
                                      GError **error) {
  CaromTextLine line = carom_text_line_before(input);
  Drawing drawing;
  for (int titles = 0; titles <= MAX_TITLE_LINES && carom_text_line_next(&line); titles++) {
    if (measure(line, &drawing)) {
      carom_import_note(input->import,
                        _("Read as a micromouse drawing: posts and walls become cells too."));
      table->starts_at_bottom = true;
      return carom_form_result(read_drawing(line, &drawing, table, error));
    }
    /* A broken top line must not pass for a title. */
    if (memchr(line.text, '|', (size_t)(line.end - line.text)))
      break;
  }
  return CAROM_FORM_OTHER;
}
