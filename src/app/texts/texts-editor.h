/* Edits a scene's title, question, answer and notes, by language. Each change goes straight into
 * the document, so there is nothing to lose when the editor closes. */
#pragma once

#include <gtk/gtk.h>

/* Both act on the lab that is in view in `window`. */
void carom_texts_editor_present(GtkWindow *window);

/* If the answer is out of date or a field cannot be worked out, asks the teacher to confirm or edit
 * the texts. `then`, which may be NULL, runs once they are fit to print: at once, if they are. */
void carom_texts_check(GtkWindow *window, void (*then)(GtkWindow *window));
