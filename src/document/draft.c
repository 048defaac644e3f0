#include "document/draft.h"

#include "base/file.h"
#include "base/platform.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define DELAY_MILLISECONDS 1500
#define SCENE_NAME "scene.carom"
#define ORIGIN_NAME "origin"
#define LOCK_NAME "lock"

struct _CaromDraft {
  GObject parent_instance;
  CaromDocument *document;
  guint timer;
  bool failing;
  GCancellable *writing; /* NULL unless a write is under way */

  GMutex mutex; /* guards these two, and the folder's files */
  char *folder; /* NULL while there is no draft */
  int lock;
};

G_DEFINE_FINAL_TYPE(CaromDraft, carom_draft, G_TYPE_OBJECT)

static char *dup_root(void) {
  return g_build_filename(g_get_user_state_dir(), "carom", "drafts", NULL);
}

static int lock_folder(const char *folder) {
  g_autofree char *path = g_build_filename(folder, LOCK_NAME, NULL);
  return carom_platform_lock(path);
}

static void release(char **folder, int *lock) {
  if (*folder && *lock >= 0)
    g_close(*lock, NULL);
  g_clear_pointer(folder, g_free);
}

static void delete_folder(char **folder, int *lock) {
  if (!*folder)
    return;
  g_autofree char *doomed = g_strdup(*folder);
  /* The scene goes while the lock is held, so that no one takes it for an orphan. */
  g_autofree char *scene = g_build_filename(doomed, SCENE_NAME, NULL);
  g_unlink(scene);
  release(folder, lock);
  g_autoptr(GDir) files = g_dir_open(doomed, 0, NULL);
  for (const char *name; files && (name = g_dir_read_name(files));) {
    g_autofree char *path = g_build_filename(doomed, name, NULL);
    g_unlink(path);
  }
  g_rmdir(doomed);
}

typedef struct {
  CaromSceneFile *contents;
  char *origin; /* its checksum, a newline and its path; empty if there is none */
} Snapshot;

static Snapshot *take_snapshot(CaromDraft *self) {
  const CaromOrigin *origin = carom_document_get_origin(self->document);
  Snapshot *snapshot = g_new(Snapshot, 1);
  *snapshot =
      (Snapshot){carom_document_dup_contents(self->document),
                 origin ? g_strconcat(origin->checksum, "\n", origin->path, NULL) : g_strdup("")};
  return snapshot;
}

static void free_snapshot(void *data) {
  Snapshot *snapshot = data;
  carom_scene_file_free(snapshot->contents);
  g_free(snapshot->origin);
  g_free(snapshot);
}

static bool write_files(CaromDraft *self, const char *origin, GBytes *scene, GError **error) {
  if (!self->folder) {
    g_autofree char *root = dup_root();
    g_autofree char *name = g_uuid_string_random();
    self->folder = g_build_filename(root, name, NULL);
    self->lock = -1;
  }
  g_mkdir_with_parents(self->folder, 0700); /* a failure shows in the writes below */
  if (self->lock < 0)
    self->lock = lock_folder(self->folder);
  g_autofree char *origin_path = g_build_filename(self->folder, ORIGIN_NAME, NULL);
  g_autofree char *scene_path = g_build_filename(self->folder, SCENE_NAME, NULL);
  return carom_file_write(origin_path, origin, strlen(origin), error) &&
         carom_file_write(scene_path, g_bytes_get_data(scene, NULL), g_bytes_get_size(scene),
                          error);
}

static void write_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable) {
  CaromDraft *self = source;
  const Snapshot *snapshot = data;
  g_autoptr(GBytes) scene = carom_scene_file_format(snapshot->contents);
  GError *error = NULL;
  g_mutex_lock(&self->mutex);
  bool written = !g_cancellable_set_error_if_cancelled(cancellable, &error) &&
                 write_files(self, snapshot->origin, scene, &error);
  g_mutex_unlock(&self->mutex);
  if (written)
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_written(GObject *source, GAsyncResult *result, void *data G_GNUC_UNUSED) {
  CaromDraft *self = CAROM_DRAFT(source);
  g_clear_object(&self->writing);
  g_autoptr(GError) error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error && !self->failing)
    g_signal_emit_by_name(self, "failed", error->message);
  self->failing = error != NULL;
}

static gboolean on_timer(void *data) {
  CaromDraft *self = data;
  if (self->writing)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  self->writing = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(self, self->writing, on_written, NULL);
  g_task_set_task_data(task, take_snapshot(self), free_snapshot);
  g_task_run_in_thread(task, write_in_thread);
  return G_SOURCE_REMOVE;
}

static void discard(CaromDraft *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  g_cancellable_cancel(self->writing);
  g_mutex_lock(&self->mutex);
  delete_folder(&self->folder, &self->lock);
  g_mutex_unlock(&self->mutex);
}

/* The timer is not put off by further edits, so a long spell of editing is kept too. */
static void follow_document(CaromDraft *self) {
  if (!carom_document_is_modified(self->document))
    discard(self);
  else if (!self->timer)
    self->timer = g_timeout_add(DELAY_MILLISECONDS, on_timer, self);
}

static void carom_draft_dispose(GObject *object) {
  CaromDraft *self = CAROM_DRAFT(object);
  if (self->document)
    g_signal_handlers_disconnect_by_data(self->document, self);
  discard(self);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(carom_draft_parent_class)->dispose(object);
}

static void carom_draft_finalize(GObject *object) {
  g_mutex_clear(&CAROM_DRAFT(object)->mutex);
  G_OBJECT_CLASS(carom_draft_parent_class)->finalize(object);
}

static void carom_draft_class_init(CaromDraftClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = carom_draft_dispose;
  G_OBJECT_CLASS(klass)->finalize = carom_draft_finalize;
  g_signal_new("failed", CAROM_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void carom_draft_init(CaromDraft *self) {
  g_mutex_init(&self->mutex);
}

CaromDraft *carom_draft_new(CaromDocument *document) {
  CaromDraft *self = g_object_new(CAROM_TYPE_DRAFT, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_swapped(document, "state-changed", G_CALLBACK(follow_document), self);
  g_signal_connect_swapped(document, "view-changed", G_CALLBACK(follow_document), self);
  return self;
}

bool carom_draft_set_aside(CaromDraft *self) {
  g_cancellable_cancel(self->writing);
  Snapshot *snapshot = take_snapshot(self);
  g_autoptr(GBytes) scene = carom_scene_file_format(snapshot->contents);
  g_mutex_lock(&self->mutex);
  bool written = write_files(self, snapshot->origin, scene, NULL);
  if (written)
    release(&self->folder, &self->lock);
  g_mutex_unlock(&self->mutex);
  free_snapshot(snapshot);
  return written;
}

void carom_draft_adopt(CaromDraft *self, CaromOrphan *orphan) {
  discard(self);
  g_mutex_lock(&self->mutex);
  self->folder = g_steal_pointer(&orphan->folder);
  self->lock = orphan->lock;
  g_mutex_unlock(&self->mutex);
  carom_document_replace(self->document, orphan->contents, orphan->origin, true);
}

static void free_orphan(void *data) {
  CaromOrphan *orphan = data;
  release(&orphan->folder, &orphan->lock);
  g_clear_pointer(&orphan->contents, carom_scene_file_free);
  carom_origin_free(orphan->origin);
  g_free(orphan);
}

static GBytes *read_part(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return carom_file_read(path, NULL);
}

static void read_orphan(CaromOrphan *orphan) {
  g_autoptr(GBytes) scene = read_part(orphan->folder, SCENE_NAME);
  g_autoptr(GBytes) origin = read_part(orphan->folder, ORIGIN_NAME);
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
    orphan->folder = g_build_filename(root, name, NULL);
    orphan->lock = lock_folder(orphan->folder);
    if (orphan->lock >= 0)
      read_orphan(orphan);
    if (orphan->contents)
      g_ptr_array_add(orphans, orphan);
    else
      free_orphan(orphan);
  }
  return orphans;
}

void carom_orphan_discard(CaromOrphan *orphan) {
  delete_folder(&orphan->folder, &orphan->lock);
}
