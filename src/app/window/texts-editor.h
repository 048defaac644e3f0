/* Edits a scene's title, question, answer and notes, by language. Each change goes straight into
 * the document, so there is nothing to lose when the editor closes. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

void carom_texts_editor_present(GtkWindow *parent, CaromDocument *document);
