#include "document/draft.h"

#include <gio/gio.h>

#define DELAY_MILLISECONDS 1500

struct _CaromDraft {
  GObject parent_instance;
  CaromDocument *document;
  guint timer;
  bool failing;
  GCancellable *writing; /* NULL unless a write is under way */

  GMutex mutex; /* guards the folder and its files */
  CaromDraftFolder folder;
};

G_DEFINE_FINAL_TYPE(CaromDraft, carom_draft, G_TYPE_OBJECT)

typedef struct {
  CaromSceneFile *contents;
  CaromOrigin *origin; /* may be NULL */
} Snapshot;

static Snapshot *take_snapshot(CaromDraft *self) {
  Snapshot *snapshot = g_new(Snapshot, 1);
  *snapshot = (Snapshot){carom_document_dup_contents(self->document),
                         carom_origin_dup(carom_document_get_origin(self->document))};
  return snapshot;
}

static void free_snapshot(void *data) {
  Snapshot *snapshot = data;
  carom_scene_file_free(snapshot->contents);
  carom_origin_free(snapshot->origin);
  g_free(snapshot);
}

static void write_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable) {
  CaromDraft *self = source;
  const Snapshot *snapshot = data;
  g_autoptr(GBytes) scene = carom_scene_file_format(snapshot->contents);
  GError *error = NULL;
  g_mutex_lock(&self->mutex);
  bool written = !g_cancellable_set_error_if_cancelled(cancellable, &error) &&
                 carom_draft_folder_write(&self->folder, snapshot->origin, scene, &error);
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
  carom_draft_folder_delete(&self->folder);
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
  bool written = carom_draft_folder_write(&self->folder, snapshot->origin, scene, NULL);
  if (written)
    carom_draft_folder_release(&self->folder);
  g_mutex_unlock(&self->mutex);
  free_snapshot(snapshot);
  return written;
}

void carom_draft_adopt(CaromDraft *self, CaromOrphan *orphan) {
  discard(self);
  g_mutex_lock(&self->mutex);
  self->folder = orphan->folder;
  orphan->folder.path = NULL;
  g_mutex_unlock(&self->mutex);
  carom_document_replace(self->document, orphan->contents, orphan->origin, true);
}
