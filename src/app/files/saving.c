#include "app/files/saving.h"

#include "app/common/context.h"
#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "app/common/task.h"
#include "base/error.h"
#include "base/language.h"

/* One attempt to save, passed from each dialog or task to the next by reference. */
typedef struct Saving Saving;
struct Saving {
  GtkWindow *window; /* weak */
  CaromDocument *document;
  CaromConfirmFunc confirmed; /* may be NULL */
  void *data;
  GDestroyNotify free_data;
  void (*resume)(Saving *saving);
  CaromSceneFile *contents;
  CaromOrigin *target, *written;
};

static void clear(void *data) {
  Saving *saving = data;
  if (saving->free_data)
    saving->free_data(saving->data);
  g_clear_weak_pointer(&saving->window);
  g_clear_pointer(&saving->contents, carom_scene_file_free);
  carom_origin_free(saving->target);
  carom_origin_free(saving->written);
  g_object_unref(saving->document);
}

static void release(void *saving) {
  g_rc_box_release_full(saving, clear);
}

static bool has_window(const Saving *saving) {
  return saving->window && carom_context_get_window(saving->window);
}

static void finish(Saving *saving, bool agreed) {
  if (saving->confirmed && has_window(saving))
    saving->confirmed(saving->window, agreed, saving->data);
}

static void resume_if_free(Saving *saving) {
  if (carom_document_is_saving(saving->document))
    return;
  g_signal_handlers_disconnect_by_data(saving->document, saving);
  if (has_window(saving))
    saving->resume(saving);
  release(saving);
}

/* Waits for a write that is under way, since its outcome decides what there is to do. */
static void begin(GtkWindow *window, CaromDocument *document, Saving fields) {
  Saving *saving = g_rc_box_dup(sizeof fields, &fields);
  g_set_weak_pointer(&saving->window, window);
  saving->document = g_object_ref(document);
  g_signal_connect_swapped(document, "notify::saving", G_CALLBACK(resume_if_free), saving);
  resume_if_free(saving);
}

static void write_to(Saving *saving, const char *path, const char *checksum);

static void on_file_chosen(const char *path, void *data) {
  if (path)
    write_to(data, path, NULL);
  else
    finish(data, false);
}

static void choose_file(Saving *saving) {
  CaromDocument *document = saving->document;
  const CaromOrigin *origin = carom_document_get_origin(document);
  g_autofree char *folder = origin ? g_path_get_dirname(origin->path) : NULL;
  g_autofree char *stem = carom_document_dup_name(document);
  g_autofree char *name = g_strconcat(stem, ".carom", NULL);
  carom_dialog_choose_save(GTK_WIDGET(saving->window), _("Save As"), folder, name, NULL,
                           on_file_chosen, g_rc_box_acquire(saving), release);
}

enum { GIVE_UP, SAVE_ELSEWHERE, OVERWRITE };

static void on_failure_answered(unsigned answer, void *data) {
  Saving *saving = data;
  if (answer == SAVE_ELSEWHERE)
    choose_file(saving);
  else if (answer == OVERWRITE)
    write_to(saving, saving->target->path, NULL);
  else
    finish(saving, false);
}

static void report_failure(Saving *saving, const GError *error) {
  bool changed = g_error_matches(error, CAROM_ERROR, CAROM_ERROR_CHANGED);
  const CaromChoice answers[] = {
      [GIVE_UP] = {_("Cancel")},
      [SAVE_ELSEWHERE] = {_("Save As…"), CAROM_CHOICE_SUGGESTED},
      [OVERWRITE] = {changed ? _("Overwrite") : NULL, CAROM_CHOICE_DESTRUCTIVE},
      {NULL},
  };
  g_autofree char *name = g_filename_display_basename(saving->target->path);
  g_autofree char *heading = g_strdup_printf(_("“%s” Was Not Saved"), name);
  g_autofree char *body = g_strconcat(
      error->message, "\n", _("Your work is still open, and the file is as it was."), NULL);
  carom_dialog_ask(GTK_WIDGET(saving->window), heading, body, answers, on_failure_answered,
                   g_rc_box_acquire(saving), release);
}

static bool write_in_thread(void *data, const CaromProgress *progress G_GNUC_UNUSED,
                            GError **error) {
  Saving *saving = data;
  saving->written = carom_storage_save(saving->contents, saving->target, error);
  return saving->written != NULL;
}

static void on_written(GtkWidget *widget G_GNUC_UNUSED, void *data, const GError *error) {
  Saving *saving = data;
  if (error) {
    report_failure(saving, error);
  } else {
    carom_document_mark_saved(saving->document, saving->contents, saving->written);
    carom_recent_files_add(saving->written->path);
    /* An edit made during a slow write is not in the file. */
    finish(saving, !carom_document_is_modified(saving->document));
  }
  carom_document_set_saving(saving->document, false);
}

static void write_to(Saving *saving, const char *path, const char *checksum) {
  CaromOrigin *target = carom_origin_new(path, checksum);
  carom_origin_free(saving->target);
  saving->target = target;
  g_clear_pointer(&saving->contents, carom_scene_file_free);
  saving->contents = carom_document_dup_contents(saving->document);
  carom_document_set_saving(saving->document, true);
  carom_task_run_to_end(GTK_WIDGET(saving->window), _("Saving…"), write_in_thread, on_written,
                        g_rc_box_acquire(saving), release);
}

static void save_in_place(Saving *saving) {
  const CaromOrigin *origin = carom_document_get_origin(saving->document);
  if (origin)
    write_to(saving, origin->path, origin->checksum);
  else
    choose_file(saving);
}

void carom_save(GtkWindow *window) {
  carom_context_finish_typing(window);
  begin(window, carom_context_get_document(window), (Saving){.resume = save_in_place});
}

void carom_save_as(GtkWindow *window) {
  carom_context_finish_typing(window);
  begin(window, carom_context_get_document(window), (Saving){.resume = choose_file});
}

enum { STAY, DISCARD, SAVE };

static void on_leaving_answered(unsigned answer, void *data) {
  if (answer == SAVE)
    save_in_place(data);
  else
    finish(data, answer == DISCARD);
}

static void ask_about_leaving(Saving *saving) {
  CaromDocument *document = saving->document;
  if (!carom_document_is_modified(document)) {
    finish(saving, true);
    return;
  }
  const CaromChoice answers[] = {
      [STAY] = {_("Cancel")},
      [DISCARD] = {_("Discard"), CAROM_CHOICE_DESTRUCTIVE},
      [SAVE] = {_("Save"), CAROM_CHOICE_SUGGESTED},
      {NULL},
  };
  g_object_set(carom_context_get_workspace(saving->window), "shown",
               carom_document_get_scene(document)->kind, NULL);
  g_autofree char *name = carom_document_dup_name(document);
  g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), name);
  carom_dialog_ask(GTK_WIDGET(saving->window), _("Save Changes?"), body, answers,
                   on_leaving_answered, g_rc_box_acquire(saving), release);
}

void carom_confirm_leaving(GtkWindow *window, CaromSceneKind kind, CaromConfirmFunc confirmed,
                           void *data, GDestroyNotify free_data) {
  begin(window, carom_context_get_workspace(window)->sessions[kind]->document,
        (Saving){.confirmed = confirmed,
                 .data = data,
                 .free_data = free_data,
                 .resume = ask_about_leaving});
}
