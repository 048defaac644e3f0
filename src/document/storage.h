/* A scene's file on disk. These functions block, and are meant for a working thread. */
#pragma once

#include "scene/scene-file.h"

/* Where a scene is kept, and what the file held when Carom last read or wrote it. */
typedef struct {
  char *path;
  char *checksum; /* NULL writes over whatever is there */
} CaromOrigin;

CaromOrigin *carom_origin_new(const char *path, const char *checksum);
CaromOrigin *carom_origin_new_for_bytes(const char *path, GBytes *bytes);

/* Both accept NULL. */
CaromOrigin *carom_origin_dup(const CaromOrigin *origin);
void carom_origin_free(CaromOrigin *origin);

/* The file's name without folder or extension; with no origin, a name made of the scene's title. */
char *carom_origin_dup_name(const CaromOrigin *origin, const CaromScene *scene);

/* Saves atomically and returns the new origin. Fails with CAROM_ERROR_CHANGED, writing nothing, if
 * the file no longer matches the checksum. */
CaromOrigin *carom_storage_save(const CaromSceneFile *contents, const CaromOrigin *origin,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromOrigin, carom_origin_free)
