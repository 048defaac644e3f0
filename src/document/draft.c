#include "document/draft.h"

#include "base/file.h"
#include "base/platform.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define SCENE_NAME "scene.carom"
#define ORIGIN_NAME "origin" /* its checksum, a newline and its path; empty if there is none */
#define LOCK_NAME "lock"

/* An edit is written at once, since GTK exits without warning when the display goes. A pause then
 * gathers the edits that follow. It is longer after a slow write, as of a very large scene. */
#define MIN_PAUSE_MILLISECONDS 200
#define MAX_PAUSE_MILLISECONDS 1500

struct _CaromDraft {
  GObject parent_instance;
  CaromDocument *document;
  bool outdated, failing;
  GCancellable *writing; /* NULL unless a write is under way */
  gint64 writing_since;
  guint pause;

  GMutex mutex; /* guards the next two, and the files, against a write that is not cancelled */
  char *folder; /* NULL while there is no draft on disk */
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

static void release_folder(char **folder, int lock) {
  if (*folder && lock >= 0)
    carom_platform_unlock(lock);
  g_clear_pointer(folder, g_free);
}

static bool write_part(const char *folder, const char *name, const void *data, size_t size,
                       GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return carom_file_write(path, data, size, error);
}

static GBytes *read_part(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return carom_file_read(path, NULL);
}

static void delete_part(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_unlink(path);
}

static void delete_folder(char **folder, int lock) {
  if (!*folder)
    return;
  g_autofree char *path = g_strdup(*folder);
  /* The scene goes while the lock is held, so that no one takes it for an orphan. */
  delete_part(path, SCENE_NAME);
  release_folder(folder, lock);
  g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
  for (const char *name; files && (name = g_dir_read_name(files));)
    delete_part(path, name);
  g_rmdir(path);
}

static void free_orphan(void *data) {
  CaromOrphan *orphan = data;
  release_folder(&orphan->folder, orphan->lock);
  g_clear_pointer(&orphan->contents, carom_scene_file_free);
  carom_origin_free(orphan->origin);
  g_free(orphan);
}

/* The document's work as it is now, with no folder. */
static CaromOrphan *copy_work(CaromDraft *self) {
  CaromOrphan work = {carom_document_dup_contents(self->document),
                      carom_origin_dup(carom_document_get_origin(self->document))};
  return g_memdup2(&work, sizeof work);
}

static bool write_work(CaromDraft *self, const CaromOrphan *work, GCancellable *cancellable,
                       GError **error) {
  g_autoptr(GBytes) scene = carom_scene_file_format(work->contents);
  g_autofree char *origin =
      work->origin ? g_strconcat(work->origin->checksum, "\n", work->origin->path, NULL)
                   : g_strdup("");
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return false;
  if (!self->folder) {
    g_autofree char *root = dup_root();
    g_autofree char *name = g_uuid_string_random();
    self->folder = g_build_filename(root, name, NULL);
    self->lock = -1;
  }
  g_mkdir_with_parents(self->folder, 0700); /* a failure shows in the writes below */
  if (self->lock < 0)
    self->lock = lock_folder(self->folder);
  return write_part(self->folder, ORIGIN_NAME, origin, strlen(origin), error) &&
         write_part(self->folder, SCENE_NAME, g_bytes_get_data(scene, NULL),
                    g_bytes_get_size(scene), error);
}

static void write_in_thread(GTask *task, void *self, void *work, GCancellable *cancellable) {
  GError *error = NULL;
  if (write_work(self, work, cancellable, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void write_if_due(CaromDraft *self);

static void end_pause(void *self) {
  CAROM_DRAFT(self)->pause = 0;
  write_if_due(self);
}

static void on_written(GObject *source, GAsyncResult *result, void *data G_GNUC_UNUSED) {
  CaromDraft *self = CAROM_DRAFT(source);
  g_clear_object(&self->writing);
  g_autoptr(GError) error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    write_if_due(self);
    return;
  }
  gint64 spent = (g_get_monotonic_time() - self->writing_since) / G_TIME_SPAN_MILLISECOND;
  self->pause = g_timeout_add_once(
      (guint)CLAMP(spent, MIN_PAUSE_MILLISECONDS, MAX_PAUSE_MILLISECONDS), end_pause, self);
  if (error && !self->failing)
    g_signal_emit_by_name(self, "failed", error->message);
  self->failing = error != NULL;
}

static void write_if_due(CaromDraft *self) {
  if (!self->outdated || self->writing || self->pause)
    return;
  self->outdated = false;
  self->writing = g_cancellable_new();
  self->writing_since = g_get_monotonic_time();
  g_autoptr(GTask) task = g_task_new(self, self->writing, on_written, NULL);
  g_task_set_task_data(task, copy_work(self), free_orphan);
  g_task_run_in_thread(task, write_in_thread);
}

static void stop_writing(CaromDraft *self) {
  self->outdated = false;
  g_clear_handle_id(&self->pause, g_source_remove);
  g_cancellable_cancel(self->writing);
}

static void discard(CaromDraft *self) {
  stop_writing(self);
  g_mutex_lock(&self->mutex);
  delete_folder(&self->folder, self->lock);
  g_mutex_unlock(&self->mutex);
}

/* A preview is not yet work. */
static void follow_document(CaromDraft *self, CaromDocument *document) {
  if (!carom_document_is_modified(document)) {
    discard(self);
  } else if (carom_document_get_scene(document) == carom_document_get_committed(document)) {
    self->outdated = true;
    write_if_due(self);
  }
}

static void carom_draft_dispose(GObject *object) {
  discard(CAROM_DRAFT(object));
  g_clear_object(&CAROM_DRAFT(object)->document);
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
  GCallback follow = G_CALLBACK(follow_document);
  g_signal_connect_object(document, "state-changed", follow, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "view-changed", follow, self, G_CONNECT_SWAPPED);
  return self;
}

bool carom_draft_set_aside(CaromDraft *self) {
  stop_writing(self);
  CaromOrphan *work = copy_work(self);
  bool written = write_work(self, work, NULL, NULL);
  free_orphan(work);
  if (written)
    release_folder(&self->folder, self->lock);
  return written;
}

void carom_draft_adopt(CaromDraft *self, CaromOrphan *orphan) {
  discard(self);
  self->folder = g_steal_pointer(&orphan->folder);
  self->lock = orphan->lock;
  carom_document_replace(self->document, orphan->contents, orphan->origin, true);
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
  delete_folder(&orphan->folder, orphan->lock);
}
