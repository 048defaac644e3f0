/* Keeps a copy of a document's unsaved work on disk, for after a crash or a power cut. A draft is a
 * folder with the scene, its origin and a lock. One that nobody has locked is an orphan.
 *
 * Signal: "failed" (const char *message), when a draft first cannot be written. */
#pragma once

#include "document/document.h"

#define CAROM_TYPE_DRAFT (carom_draft_get_type())
G_DECLARE_FINAL_TYPE(CaromDraft, carom_draft, CAROM, DRAFT, GObject)

/* Follows the document until it is disposed of, which deletes the draft. */
CaromDraft *carom_draft_new(CaromDocument *document);

/* Writes the draft now and makes it an orphan, so that the document can be replaced without a
 * question. False if it could not be written. */
bool carom_draft_set_aside(CaromDraft *self);

/* The draft of a program that ended without saving or discarding it. */
typedef struct {
  CaromSceneFile *contents;
  CaromOrigin *origin; /* may be NULL */
  char *folder;        /* NULL once it is adopted or discarded */
  int lock;
} CaromOrphan;

/* Locks and reads all orphans; one that cannot be read is left alone. Blocks. Freeing the array
 * leaves those that were neither adopted nor discarded for another day. */
GPtrArray *carom_orphans_collect(void);
void carom_orphan_discard(CaromOrphan *orphan);

/* Puts the orphan's work into the document, with no moment at which it is not on disk. */
void carom_draft_adopt(CaromDraft *self, CaromOrphan *orphan);
