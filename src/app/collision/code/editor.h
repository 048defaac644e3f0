/* A text view for a collision program, with a lit line, values beside the lines, and a mark at an
 * error. It keeps no history, since the document's undo covers its text. Lines count from 1.
 *
 * Signals:
 *   "edited"  void (editor, gboolean goes_on): the user changed the text. `goes_on` if that
 *             continues the typing before it, on the same line */
#pragma once

#include <gtksourceview/gtksource.h>
#include <stdbool.h>
#include <stdint.h>

#define CAROM_TYPE_CODE_EDITOR (carom_code_editor_get_type())
G_DECLARE_FINAL_TYPE(CaromCodeEditor, carom_code_editor, CAROM, CODE_EDITOR, GtkSourceView)

/* The first call starts GtkSourceView. */
CaromCodeEditor *carom_code_editor_new(void);

char *carom_code_editor_dup_text(CaromCodeEditor *self);

/* Replaces only what differs, and puts the cursor there. Returns whether anything did. */
bool carom_code_editor_set_text(CaromCodeEditor *self, const char *text);

/* `values` has a string or NULL for each of the first lines, and may be NULL; the editor takes a
 * reference. `lit` is 0 for no line. */
void carom_code_editor_annotate(CaromCodeEditor *self, GPtrArray *values, uint32_t lit);

/* `line` is 0 for none; `column` counts characters from 1, and 0 marks the whole line. */
void carom_code_editor_mark_error(CaromCodeEditor *self, uint32_t line, uint32_t column);

void carom_code_editor_place_cursor(CaromCodeEditor *self, uint32_t line, uint32_t column);

/* Scrolls so that the line is at the top. */
void carom_code_editor_show_from(CaromCodeEditor *self, uint32_t line);
