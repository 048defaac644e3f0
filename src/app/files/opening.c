#include "app/files/opening.h"

#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "app/common/task.h"
#include "app/files/saving.h"
#include "app/import/import-dialog.h"
#include "app/widgets/helpers.h"
#include "app/window/presenter.h"
#include "base/language.h"
#include "document/loading.h"

#define MAX_WARNINGS 6

/* Either `sources` or `text` is set until the scene is loaded. */
typedef struct {
  GStrv sources;
  unsigned position;
  char *text;
  CaromLoaded *loaded;
  bool unsaved;
} Opening;

static void clear(void *data) {
  Opening *opening = data;
  g_strfreev(opening->sources);
  g_free(opening->text);
  g_clear_pointer(&opening->loaded, carom_loaded_free);
}

static void release(void *opening) {
  g_rc_box_release_full(opening, clear);
}

static char *dup_source_name(const Opening *opening) {
  return opening->sources ? g_filename_display_basename(opening->sources[opening->position])
                          : g_strdup(_("Pasted text"));
}

static void show_warnings(CaromWindow *window, const GPtrArray *warnings) {
  if (warnings->len == 0 || carom_presenter_is_active(carom_window_get_presenter(window)))
    return;
  g_autoptr(GString) body = g_string_new(NULL);
  for (unsigned i = 0; i < MIN(warnings->len, MAX_WARNINGS); i++)
    g_string_append_printf(body, "%s%s", i ? "\n" : "", (const char *)warnings->pdata[i]);
  if (warnings->len > MAX_WARNINGS)
    g_string_append(body, "\n…");
  carom_dialog_tell(GTK_WIDGET(window), _("Opened, with Warnings"), body->str);
}

static void take_place_in_sequence(CaromWindow *window, const Opening *opening) {
  carom_workspace_set_sequence(carom_window_get_workspace(window),
                               (const char *const *)opening->sources, opening->position);
  carom_window_refresh(window);
}

static void replace(CaromWindow *window, bool agreed, void *data) {
  if (!agreed)
    return;
  const Opening *opening = data;
  const CaromLoaded *loaded = opening->loaded;
  CaromSceneKind kind = loaded->contents->scene->kind;
  carom_document_replace(carom_window_get_workspace(window)->labs[kind].document, loaded->contents,
                         loaded->origin, opening->unsaved);
  take_place_in_sequence(window, opening);
  carom_window_show_lab(window, kind);
  if (loaded->origin)
    carom_recent_files_add(carom_window_get_settings(window), loaded->origin->path);
  show_warnings(window, loaded->contents->warnings);
}

static void settle_and_replace(CaromWindow *window, Opening *opening) {
  CaromSceneKind kind = opening->loaded->contents->scene->kind;
  CaromLab *lab = &carom_window_get_workspace(window)->labs[kind];
  carom_window_finish_typing(window);
  /* A clicker cannot answer a dialog. What was changed live is offered when presenting ends. */
  if (carom_presenter_is_active(carom_window_get_presenter(window)) && !lab->saving &&
      carom_document_is_modified(lab->document) && carom_draft_set_aside(lab->draft))
    replace(window, true, opening);
  else
    carom_confirm_leaving(window, kind, (CaromSequel){replace, g_rc_box_acquire(opening), release});
}

void carom_open_scene(CaromWindow *window, const CaromScene *scene, bool unsaved) {
  Opening *opening = g_rc_box_new0(Opening);
  opening->unsaved = unsaved;
  opening->loaded = g_new0(CaromLoaded, 1);
  opening->loaded->contents = carom_scene_file_new(scene, NULL, NULL);
  settle_and_replace(window, opening);
  release(opening);
}

static void on_imported(GtkWindow *window, const CaromMaze *maze) {
  g_autoptr(CaromScene) scene = carom_scene_new_maze(maze);
  carom_open_scene(CAROM_WINDOW(window), scene, true);
}

static bool load_in_thread(void *data, const CaromProgress *progress G_GNUC_UNUSED,
                           GError **error) {
  Opening *opening = data;
  if (opening->text) {
    opening->loaded = carom_load_text(opening->text, error);
    return opening->loaded != NULL;
  }
  GStrv files = carom_expand_folders((const char *const *)opening->sources, error);
  if (!files)
    return false;
  g_strfreev(opening->sources);
  opening->sources = files;
  opening->loaded = carom_load_source(files[opening->position], error);
  return opening->loaded != NULL;
}

static void on_loaded(GtkWidget *widget, void *data, const GError *error) {
  CaromWindow *window = CAROM_WINDOW(widget);
  Opening *opening = data;
  if (!error && opening->loaded->contents) {
    settle_and_replace(window, opening);
    return;
  }
  /* One bad file must not bar the way to the rest. */
  if (opening->sources && opening->sources[1])
    take_place_in_sequence(window, opening);
  g_autofree char *name = dup_source_name(opening);
  g_autofree char *heading = g_strdup_printf(_("“%s” Could Not Be Opened"), name);
  if (error)
    carom_dialog_tell(widget, heading, error->message);
  else
    carom_import_dialog_present(GTK_WINDOW(window), name, opening->loaded->foreign, on_imported);
}

static void load(CaromWindow *window, Opening opening) {
  carom_task_run(GTK_WIDGET(window), _("Opening…"), load_in_thread, on_loaded,
                 g_rc_box_dup(sizeof opening, &opening), release);
}

void carom_open_sources(CaromWindow *window, const char *const *sources, unsigned position) {
  load(window, (Opening){.sources = g_strdupv((GStrv)sources), .position = position});
}

void carom_open_neighbour(CaromWindow *window, bool forward) {
  const CaromWorkspace *workspace = carom_window_get_workspace(window);
  if (carom_workspace_has_neighbour(workspace, forward))
    carom_open_sources(window, (const char *const *)workspace->sequence,
                       forward ? workspace->position + 1 : workspace->position - 1);
}

void carom_open_text(CaromWindow *window, const char *text) {
  gboolean taken = FALSE;
  g_signal_emit_by_name(carom_window_get_page(window), "paste", text, &taken);
  if (!taken)
    load(window, (Opening){.text = g_strdup(text), .unsaved = true});
}

static gboolean on_drop(CaromWindow *window, const GValue *value) {
  if (G_VALUE_HOLDS_STRING(value)) {
    carom_open_text(window, g_value_get_string(value));
    return TRUE;
  }
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
  for (const GSList *link = files; link; link = link->next)
    if (g_file_peek_path(link->data))
      g_strv_builder_add(builder, g_file_peek_path(link->data));
  g_auto(GStrv) paths = g_strv_builder_end(builder);
  if (*paths)
    carom_open_sources(window, (const char *const *)paths, 0);
  return *paths != NULL;
}

void carom_open_accept_drops(CaromWindow *window) {
  GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  carom_widget_listen(GTK_WIDGET(window), target, "drop", G_CALLBACK(on_drop), window);
}
