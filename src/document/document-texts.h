/* The texts of an open scene, worked out once for all the widgets that show them. */
#pragma once

#include "document/document.h"
#include "timeline/texts/texts.h"

/* Good until the scene or the view changes. The view matters for its digits, g and length. */
const CaromFilledTexts *carom_document_get_texts(CaromDocument *document);

/* An edit: the teacher says that the answer is right for the scene as it is now. */
void carom_document_confirm_answer(CaromDocument *document);
