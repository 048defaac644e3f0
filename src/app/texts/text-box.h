/* One of a scene's texts in the editor, with all that spares a teacher the syntax of fields: Insert
 * Value, a preview, marks on the fields that fail, and offers to link typed numbers.
 *
 * Properties: "title". Signals: "edited" void (box, const char *text). */
#pragma once

#include "timeline/texts/texts.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_TEXT_BOX (carom_text_box_get_type())
G_DECLARE_FINAL_TYPE(CaromTextBox, carom_text_box, CAROM, TEXT_BOX, GtkBox)

/* Without "edited". `text` may be NULL. Borrows the evaluator. */
void carom_text_box_set_text(CaromTextBox *self, CaromEvaluator *evaluator, const char *text);

/* Takes a reference to the CaromFieldOffers. */
void carom_text_box_set_offers(CaromTextBox *self, GArray *offers);
