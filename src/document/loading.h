/* Reads what people open, drop or paste. Loading blocks, and is meant for a working thread.
 *
 * A source is an absolute path, a lesson's id, or the URI of what has no path on this computer.
 * Loading the last kind fails, and says why. */
#pragma once

#include "document/storage.h"

#include <gio/gio.h>

/* Either a scene, or the bytes of what may be a maze in someone else's form. */
typedef struct {
  CaromSceneFile *contents;
  CaromOrigin *origin; /* NULL for a lesson or pasted text */
  GBytes *foreign;
} CaromLoaded;

char *carom_source_dup_for_file(GFile *file);

/* The sources in the text that a file manager copies, one to a line. NULL for any other text. */
GStrv carom_sources_parse(const char *text);

CaromLoaded *carom_load_source(const char *source, GError **error);
CaromLoaded *carom_load_text(const char *text, GError **error);
void carom_loaded_free(CaromLoaded *loaded);

/* The sources, with each folder replaced by its scene files, "2" before "10". Fails on a folder
 * that has none. */
GStrv carom_expand_folders(const char *const *sources, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromLoaded, carom_loaded_free)
