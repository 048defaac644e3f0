/* A draft on disk: a folder with the scene, its origin and a lock. Whoever can take the lock has
 * found an orphan. These functions block. */
#pragma once

#include "document/storage.h"

/* Start with {0}. */
typedef struct {
  char *path; /* NULL while there is no draft */
  int lock;
} CaromDraftFolder;

/* Makes and locks the folder if there is none. `origin` may be NULL. */
bool carom_draft_folder_write(CaromDraftFolder *folder, const CaromOrigin *origin, GBytes *scene,
                              GError **error);

/* Leaves the draft on disk as an orphan. */
void carom_draft_folder_release(CaromDraftFolder *folder);
void carom_draft_folder_delete(CaromDraftFolder *folder);

/* The draft of a program that ended without saving or discarding it. */
typedef struct {
  CaromSceneFile *contents;
  CaromOrigin *origin; /* may be NULL */
  CaromDraftFolder folder;
} CaromOrphan;

/* Locks and reads all orphans; one that cannot be read is left alone. Blocks. Freeing the array
 * leaves those that were neither adopted nor discarded for another day. */
GPtrArray *carom_orphans_collect(void);
void carom_orphan_discard(CaromOrphan *orphan);
