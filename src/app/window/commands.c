#include "app/window/commands.h"

#include "app/common/dialogs.h"
#include "app/files/opening.h"
#include "app/files/saving.h"
#include "app/gallery/gallery.h"
#include "app/widgets/helpers.h"
#include "app/window/help.h"
#include "app/window/presenter.h"
#include "app/window/texts-editor.h"
#include "base/language.h"
#include "scene/collision/templates.h"
#include "scene/maze/maze-edits.h"

static void new_scene(CaromWindow *window, GVariant *id) {
  static const struct {
    const char *id;
    CaromScene *(*make)(void);
  } templates[] = {
      /* "same" takes the row of the lab in view. */
      [CAROM_SCENE_COLLISION] = {"comparison", carom_scene_new_comparison},
      [CAROM_SCENE_MAZE] = {"maze", carom_scene_new_blank_maze},
      {"track", carom_scene_new_track},
  };
  size_t chosen = carom_window_get_workspace(window)->shown;
  for (size_t i = 0; i < G_N_ELEMENTS(templates); i++)
    if (strcmp(templates[i].id, g_variant_get_string(id, NULL)) == 0)
      chosen = i;
  g_autoptr(CaromScene) scene = templates[chosen].make();
  carom_open_scene(window, scene, false);
}

static void on_paths_chosen(GtkWindow *window, const char *const *paths) {
  carom_open_sources(CAROM_WINDOW(window), paths, 0);
}

static void open_files(CaromWindow *window) {
  carom_dialog_choose_open(GTK_WIDGET(window), false, on_paths_chosen);
}

static void open_folder(CaromWindow *window) {
  carom_dialog_choose_open(GTK_WIDGET(window), true, on_paths_chosen);
}

/* A file's URI or absolute path, or a lesson's id. */
static void open_source(CaromWindow *window, GVariant *source) {
  const char *name = g_variant_get_string(source, NULL);
  g_autofree char *path = g_filename_from_uri(name, NULL, NULL);
  carom_open_sources(window, (const char *const[]){path ? path : name, NULL}, 0);
}

static void previous_scene(CaromWindow *window) {
  carom_open_neighbour(window, false);
}

static void next_scene(CaromWindow *window) {
  carom_open_neighbour(window, true);
}

static void save(CaromWindow *window) {
  carom_save(window, false);
}

static void save_as(CaromWindow *window) {
  carom_save(window, true);
}

static void undo(CaromWindow *window) {
  carom_document_move_in_history(carom_window_get_document(window), false);
}

static void redo(CaromWindow *window) {
  carom_document_move_in_history(carom_window_get_document(window), true);
}

static void copy_scene(CaromWindow *window) {
  g_autoptr(CaromSceneFile) contents =
      carom_document_dup_contents(carom_window_get_document(window));
  g_autoptr(GBytes) bytes = carom_scene_file_format(contents);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
  carom_window_tell(window,
                    _("The scene is copied as text. Paste it into a message, or into Carom."));
}

static void copy(CaromWindow *window) {
  g_autofree char *selection = NULL;
  g_signal_emit_by_name(carom_window_get_page(window), "copy", &selection);
  if (selection)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), selection);
  else
    copy_scene(window);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, void *data) {
  g_autoptr(GtkWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_window_get_application(window))
    return; /* closed meanwhile */
  if (text && *text)
    carom_open_text(CAROM_WINDOW(window), text);
  else
    carom_window_tell(CAROM_WINDOW(window), _("There is no text to paste."));
}

static void paste(CaromWindow *window) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL,
                                on_clipboard_read, g_object_ref(window));
}

static void edit_texts(CaromWindow *window) {
  carom_texts_editor_present(GTK_WINDOW(window), carom_window_get_document(window));
}

static void present(CaromWindow *window) {
  carom_player_seek(carom_lab_page_get_player(carom_window_get_page(window)), CAROM_PLAYHEAD_START);

  carom_presenter_set_active(carom_window_get_presenter(window), true);
}

static void stop_presenting(CaromWindow *window) {
  carom_presenter_set_active(carom_window_get_presenter(window), false);
}

static void beat(CaromWindow *window, GVariant *forward) {
  carom_presenter_beat(carom_window_get_presenter(window), g_variant_get_boolean(forward));
}

static void toggle_fullscreen(CaromWindow *window) {
  g_object_set(window, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(window)), NULL);
}

static void show_guide(CaromWindow *window) {
  carom_guide_present(GTK_WINDOW(window));
}

static void show_shortcuts(CaromWindow *window) {
  carom_dialog_show_shortcuts(GTK_WINDOW(window));
}

static void show_about(CaromWindow *window) {
  carom_dialog_show_about(GTK_WINDOW(window));
}

static void add_action(CaromWindow *window, const char *name, const GVariantType *parameter,
                       GCallback run) {
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, parameter);
  g_signal_connect_swapped(action, "activate", run, window);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

void carom_window_actions_install(CaromWindow *window) {
  static const struct {
    const char *name;
    void (*run)(CaromWindow *window);
  } commands[] = {
      {"lessons", carom_gallery_present},
      {"open", open_files},
      {"open-folder", open_folder},
      {"previous-scene", previous_scene},
      {"next-scene", next_scene},
      {"save", save},
      {"save-as", save_as},
      {"undo", undo},
      {"redo", redo},
      {"copy", copy},
      {"copy-scene", copy_scene},
      {"paste", paste},
      {"edit-texts", edit_texts},
      {"present", present},
      {"stop-presenting", stop_presenting},
      {"fullscreen", toggle_fullscreen},
      {"guide", show_guide},
      {"shortcuts", show_shortcuts},
      {"about", show_about},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    add_action(window, commands[i].name, NULL, G_CALLBACK(commands[i].run));
  add_action(window, "new", G_VARIANT_TYPE_STRING, G_CALLBACK(new_scene));
  add_action(window, "open-source", G_VARIANT_TYPE_STRING, G_CALLBACK(open_source));
  add_action(window, "beat", G_VARIANT_TYPE_BOOLEAN, G_CALLBACK(beat));
}

void carom_window_actions_update(CaromWindow *window) {
  CaromDocument *document = carom_window_get_document(window);
  const CaromWorkspace *workspace = carom_window_get_workspace(window);
  GActionMap *actions = G_ACTION_MAP(window);
  carom_actions_set_enabled(actions, "undo", carom_document_can_move_in_history(document, false));
  carom_actions_set_enabled(actions, "redo", carom_document_can_move_in_history(document, true));
  carom_actions_set_enabled(actions, "previous-scene",
                            carom_workspace_has_neighbour(workspace, false));
  carom_actions_set_enabled(actions, "next-scene", carom_workspace_has_neighbour(workspace, true));
  carom_actions_set_enabled(actions, "stop-presenting",
                            carom_presenter_is_active(carom_window_get_presenter(window)));
}
