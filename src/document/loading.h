/* Reads what people open, drop or paste. These functions block, and are meant for a working thread.
 */
#pragma once

#include "document/storage.h"

/* Either a scene, or the bytes of what may be a maze in someone else's form. */
typedef struct {
  CaromSceneFile *contents;
  CaromOrigin *origin; /* NULL for a lesson or pasted text */
  GBytes *foreign;
} CaromLoaded;

/* `source` is an absolute path or a lesson's id. */
CaromLoaded *carom_load_source(const char *source, GError **error);
CaromLoaded *carom_load_text(const char *text, GError **error);
void carom_loaded_free(CaromLoaded *loaded);

/* The sources, with each folder replaced by its scene files, "2" before "10". Fails on a folder
 * that has none. */
GStrv carom_expand_folders(const char *const *sources, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromLoaded, carom_loaded_free)
