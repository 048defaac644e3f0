/* Keeps a copy of a document's unsaved work on disk, for after a crash or a power cut.
 *
 * Signal: "failed" (const char *message), when a draft first cannot be written. */
#pragma once

#include "document/document.h"
#include "document/draft-folder.h"

#define CAROM_TYPE_DRAFT (carom_draft_get_type())
G_DECLARE_FINAL_TYPE(CaromDraft, carom_draft, CAROM, DRAFT, GObject)

/* Follows the document until it is disposed of, which deletes the draft. */
CaromDraft *carom_draft_new(CaromDocument *document);

/* Writes the draft now and makes it an orphan, so that the document can be replaced without a
 * question. False if it could not be written. */
bool carom_draft_set_aside(CaromDraft *self);

/* Puts the orphan's work into the document, with no moment at which it is not on disk. */
void carom_draft_adopt(CaromDraft *self, CaromOrphan *orphan);
