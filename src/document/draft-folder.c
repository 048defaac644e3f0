#include "document/draft-folder.h"

#include "base/file.h"
#include "base/platform.h"

#include <glib/gstdio.h>

#define SCENE_NAME "scene.carom"
#define ORIGIN_NAME "origin" /* its checksum, a newline and its path; empty if there is none */
#define LOCK_NAME "lock"

static char *dup_root(void) {
  return g_build_filename(g_get_user_state_dir(), "carom", "drafts", NULL);
}

static bool take_lock(CaromDraftFolder *folder) {
  g_autofree char *path = g_build_filename(folder->path, LOCK_NAME, NULL);
  folder->lock = carom_platform_lock(path);
  return folder->lock >= 0;
}

static bool write_part(const CaromDraftFolder *folder, const char *name, const void *data,
                       size_t size, GError **error) {
  g_autofree char *path = g_build_filename(folder->path, name, NULL);
  return carom_file_write(path, data, size, error);
}

static GBytes *read_part(const CaromDraftFolder *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder->path, name, NULL);
  return carom_file_read(path, NULL);
}

static void delete_part(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_unlink(path);
}

bool carom_draft_folder_write(CaromDraftFolder *folder, const CaromOrigin *origin, GBytes *scene,
                              GError **error) {
  if (!folder->path) {
    g_autofree char *root = dup_root();
    g_autofree char *name = g_uuid_string_random();
    *folder = (CaromDraftFolder){g_build_filename(root, name, NULL), -1};
  }
  g_mkdir_with_parents(folder->path, 0700); /* a failure shows in the writes below */
  if (folder->lock < 0)
    take_lock(folder);

  g_autofree char *text =
      origin ? g_strconcat(origin->checksum, "\n", origin->path, NULL) : g_strdup("");
  return write_part(folder, ORIGIN_NAME, text, strlen(text), error) &&
         write_part(folder, SCENE_NAME, g_bytes_get_data(scene, NULL), g_bytes_get_size(scene),
                    error);
}

void carom_draft_folder_release(CaromDraftFolder *folder) {
  if (folder->path && folder->lock >= 0)
    g_close(folder->lock, NULL);
  g_clear_pointer(&folder->path, g_free);
}

void carom_draft_folder_delete(CaromDraftFolder *folder) {
  if (!folder->path)
    return;
  g_autofree char *doomed = g_strdup(folder->path);
  /* The scene goes while the lock is held, so that no one takes it for an orphan. */
  delete_part(doomed, SCENE_NAME);
  carom_draft_folder_release(folder);

  g_autoptr(GDir) files = g_dir_open(doomed, 0, NULL);
  for (const char *name; files && (name = g_dir_read_name(files));)
    delete_part(doomed, name);
  g_rmdir(doomed);
}

static void free_orphan(void *data) {
  CaromOrphan *orphan = data;
  carom_draft_folder_release(&orphan->folder);
  g_clear_pointer(&orphan->contents, carom_scene_file_free);
  carom_origin_free(orphan->origin);
  g_free(orphan);
}

static void read_orphan(CaromOrphan *orphan) {
  g_autoptr(GBytes) scene = read_part(&orphan->folder, SCENE_NAME);
  g_autoptr(GBytes) origin = read_part(&orphan->folder, ORIGIN_NAME);
  orphan->contents = scene ? carom_scene_file_parse(scene, NULL) : NULL;
  if (!origin || g_bytes_get_size(origin) == 0)
    return;
  g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(origin, NULL), "\n", 2);
  if (g_strv_length(lines) == 2)
    orphan->origin = carom_origin_new(lines[1], lines[0]);
}

GPtrArray *carom_orphans_collect(void) {
  GPtrArray *orphans = g_ptr_array_new_with_free_func(free_orphan);
  g_autofree char *root = dup_root();
  g_autoptr(GDir) folders = g_dir_open(root, 0, NULL);
  for (const char *name; folders && (name = g_dir_read_name(folders));) {
    CaromOrphan *orphan = g_new0(CaromOrphan, 1);
    orphan->folder.path = g_build_filename(root, name, NULL);
    if (take_lock(&orphan->folder))
      read_orphan(orphan);
    if (orphan->contents)
      g_ptr_array_add(orphans, orphan);
    else
      free_orphan(orphan);
  }
  return orphans;
}

void carom_orphan_discard(CaromOrphan *orphan) {
  carom_draft_folder_delete(&orphan->folder);
}
