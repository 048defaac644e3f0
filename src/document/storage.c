#include "document/storage.h"

#include "base/error.h"
#include "base/file.h"
#include "base/language.h"
#include "timeline/texts/texts.h"

#define MAX_NAME_LETTERS 60

CaromOrigin *carom_origin_new(const char *path, const char *checksum) {
  CaromOrigin *origin = g_new(CaromOrigin, 1);
  *origin = (CaromOrigin){g_strdup(path), g_strdup(checksum)};
  return origin;
}

/* By content, because a memory stick keeps file times only to two seconds. */
CaromOrigin *carom_origin_new_for_bytes(const char *path, GBytes *bytes) {
  g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
  return carom_origin_new(path, checksum);
}

CaromOrigin *carom_origin_dup(const CaromOrigin *origin) {
  return origin ? carom_origin_new(origin->path, origin->checksum) : NULL;
}

void carom_origin_free(CaromOrigin *origin) {
  if (!origin)
    return;
  g_free(origin->path);
  g_free(origin->checksum);
  g_free(origin);
}

char *carom_origin_dup_name(const CaromOrigin *origin, const CaromScene *scene) {
  if (origin) {
    char *name = g_filename_display_basename(origin->path);
    char *extension = strrchr(name, '.');
    if (extension && extension != name)
      *extension = '\0';
    return name;
  }
  const CaromView view = carom_view_default(scene->kind);
  g_autofree char *title = carom_scene_dup_filled(scene, &view, CAROM_TEXT_TITLE);
  char *name = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), MAX_NAME_LETTERS));
  /* What some system forbids in a file's name. */
  g_strstrip(g_strdelimit(name, "/\\:*?\"<>|\r\n\t", ' '));
  if (*name)
    return name;
  g_free(name);
  return g_strdup(_("Untitled"));
}

static bool was_changed(const CaromOrigin *origin) {
  if (!origin->checksum || !g_file_test(origin->path, G_FILE_TEST_IS_REGULAR))
    return false;
  g_autoptr(GBytes) bytes = carom_file_read(origin->path, NULL);
  g_autoptr(CaromOrigin) now = bytes ? carom_origin_new_for_bytes(origin->path, bytes) : NULL;
  return !now || strcmp(now->checksum, origin->checksum) != 0;
}

CaromOrigin *carom_storage_save(const CaromSceneFile *contents, const CaromOrigin *origin,
                                GError **error) {
  g_autoptr(GBytes) bytes = carom_scene_file_format(contents);
  size_t size;
  const void *data = g_bytes_get_data(bytes, &size);
  if (size > CAROM_MAX_FILE_BYTES)
    carom_fail(
        error, CAROM_ERROR_LIMIT,
        _("The file would be larger than the limit of 64 MB, and could not be opened again."));
  else if (was_changed(origin))
    carom_fail(error, CAROM_ERROR_CHANGED,
               _("Another program or window has changed the file since it was opened here."));
  else if (carom_file_write(origin->path, data, size, error))
    return carom_origin_new_for_bytes(origin->path, bytes);
  return NULL;
}
