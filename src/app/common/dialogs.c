#include "app/common/dialogs.h"

#include "base/file.h"
#include "base/language.h"
#include "document/storage.h"

#include <adwaita.h>

#define CHOOSER_KEY "carom-chooser"

/* The caller's side of an open dialog, which owns it. */
typedef struct {
  union {
    CaromChoiceFunc answered;
    CaromPathsFunc paths_chosen;
  };
  void *data;
  GDestroyNotify free_data;
} Reply;

static void free_reply(void *data, GClosure *closure G_GNUC_UNUSED) {
  Reply *reply = data;
  if (reply->free_data)
    reply->free_data(reply->data);
  g_free(reply);
}

static void connect_reply(void *dialog, GCallback on_response, Reply reply) {
  g_signal_connect_data(dialog, "response", on_response, g_memdup2(&reply, sizeof reply),
                        free_reply, 0);
}

static GtkWindow *get_window(GtkWidget *widget) {
  return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void on_answer(AdwMessageDialog *dialog, const char *id, Reply *reply) {
  /* The answer may free the parent, while the click that is under way keeps the dialog alive. */
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  CaromChoiceFunc answered = g_steal_pointer(&reply->answered);
  if (answered)
    answered((unsigned)g_ascii_strtoull(id, NULL, 10), reply->data);
}

void carom_dialog_ask(GtkWidget *parent, const char *heading, const char *body,
                      const CaromChoice *answers, CaromChoiceFunc answered, void *data,
                      GDestroyNotify free_data) {
  static const AdwResponseAppearance looks[] = {[CAROM_CHOICE_PLAIN] = ADW_RESPONSE_DEFAULT,
                                                [CAROM_CHOICE_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
                                                [CAROM_CHOICE_DESTRUCTIVE] =
                                                    ADW_RESPONSE_DESTRUCTIVE};
  g_autofree char *valid_heading = g_utf8_make_valid(heading, -1);
  g_autofree char *valid_body = g_utf8_make_valid(body ? body : "", -1);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(get_window(parent), valid_heading, valid_body));
  for (unsigned i = 0; answers[i].label; i++) {
    g_autofree char *id = g_strdup_printf("%u", i);
    adw_message_dialog_add_response(dialog, id, answers[i].label);
    adw_message_dialog_set_response_appearance(dialog, id, looks[answers[i].look]);
    if (i == 0 || answers[i].look == CAROM_CHOICE_SUGGESTED)
      adw_message_dialog_set_default_response(dialog, id);
  }
  adw_message_dialog_set_close_response(dialog, "0");
  connect_reply(dialog, G_CALLBACK(on_answer),
                (Reply){.answered = answered, .data = data, .free_data = free_data});
  gtk_window_present(GTK_WINDOW(dialog));
}

void carom_dialog_tell(GtkWidget *parent, const char *heading, const char *body) {
  carom_dialog_ask(parent, heading, body, (CaromChoice[]){{_("OK")}, {NULL}}, NULL, NULL, NULL);
}

static void close_chooser(void *chooser) {
  gtk_native_dialog_destroy(chooser);
  g_object_unref(chooser);
}

GtkNativeDialog *carom_dialog_get_chooser(GtkWidget *parent) {
  GtkNativeDialog *chooser = g_object_get_data(G_OBJECT(get_window(parent)), CHOOSER_KEY);
  return chooser && gtk_native_dialog_get_visible(chooser) ? chooser : NULL;
}

/* A native chooser vanishes unless it is held, so its window holds it. */
static GtkFileChooser *new_chooser(GtkWidget *parent, const char *title,
                                   GtkFileChooserAction action) {
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new(title, get_window(parent), action, NULL, NULL);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  g_object_set_data_full(G_OBJECT(get_window(parent)), CHOOSER_KEY, chooser, close_chooser);
  return GTK_FILE_CHOOSER(chooser);
}

static GStrv dup_chosen_paths(GtkFileChooser *chooser, int response) {
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  g_autoptr(GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
  for (unsigned i = 0; files && i < g_list_model_get_n_items(files); i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);
    g_autofree char *source = carom_source_dup_for_file(file);
    g_strv_builder_add(paths, source);
  }
  return g_strv_builder_end(paths);
}

/* The search for a path to save to, which each dialog on the way holds a reference to. */
typedef struct {
  GtkWidget *window;
  char *title, *path;
  GStrv suffixes;
  CaromPathFunc chosen;
  void *data;
  GDestroyNotify free_data;
} SaveRequest;

static void clear_request(void *data) {
  SaveRequest *request = data;
  if (request->free_data)
    request->free_data(request->data);
  g_free(request->title);
  g_free(request->path);
  g_strfreev(request->suffixes);
}

static void release_request(void *request) {
  g_rc_box_release_full(request, clear_request);
}

static void show_save_chooser(SaveRequest *request, const char *folder, const char *name);

/* The first answer goes back to the chooser, and the second accepts the path. */
static void on_path_questioned(unsigned answer, void *data) {
  SaveRequest *request = data;
  g_autofree char *folder = g_path_get_dirname(request->path);
  g_autofree char *name = g_filename_display_basename(request->path);
  if (answer == 0)
    show_save_chooser(request, folder, name);
  else
    request->chosen(request->path, request->data);
}

static void on_path_chosen(GtkFileChooser *chooser, int response, const Reply *reply) {
  SaveRequest *request = reply->data;
  g_auto(GStrv) typed = dup_chosen_paths(chooser, response);
  if (!typed[0]) {
    request->chosen(NULL, request->data);
    return;
  }
  g_free(request->path);
  request->path = carom_path_dup_with_suffix(typed[0], (const char *const *)request->suffixes);
  g_autofree char *name = g_filename_display_basename(request->path);
  if (!g_path_is_absolute(request->path)) {
    g_autofree char *body = g_strdup_printf(
        _("“%s” is not in a folder on this computer. Save to a folder here, and copy the file afterwards."),
        name);
    carom_dialog_ask(request->window, _("Carom Cannot Save There"), body,
                     (CaromChoice[]){{_("OK")}, {NULL}}, on_path_questioned,
                     g_rc_box_acquire(request), release_request);
  } else if (!g_str_equal(request->path, typed[0]) &&
             g_file_test(request->path, G_FILE_TEST_EXISTS)) {
    /* The chooser asks only about the name as it was typed. */
    const CaromChoice answers[] = {{_("Cancel")}, {_("Replace"), CAROM_CHOICE_DESTRUCTIVE}, {NULL}};
    g_autofree char *heading = g_strdup_printf(_("Replace “%s”?"), name);
    carom_dialog_ask(
        request->window, heading,
        _("A file of that name is already in the folder. Replacing it loses what it holds."),
        answers, on_path_questioned, g_rc_box_acquire(request), release_request);
  } else {
    request->chosen(request->path, request->data);
  }
}

static void show_save_chooser(SaveRequest *request, const char *folder, const char *name) {
  if (carom_dialog_get_chooser(request->window)) {
    request->chosen(NULL, request->data);
    return;
  }
  GtkFileChooser *chooser =
      new_chooser(request->window, request->title, GTK_FILE_CHOOSER_ACTION_SAVE);
  if (folder && g_file_test(folder, G_FILE_TEST_IS_DIR)) {
    g_autoptr(GFile) place = g_file_new_for_path(folder);
    gtk_file_chooser_set_current_folder(chooser, place, NULL);
  }
  gtk_file_chooser_set_current_name(chooser, name);
  connect_reply(chooser, G_CALLBACK(on_path_chosen),
                (Reply){.data = g_rc_box_acquire(request), .free_data = release_request});
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void carom_dialog_choose_save(GtkWidget *parent, const char *title, const char *folder,
                              const char *name, const char *const *other_suffixes,
                              CaromPathFunc chosen, void *data, GDestroyNotify free_data) {
  g_autoptr(GStrvBuilder) suffixes = g_strv_builder_new();
  g_strv_builder_add(suffixes, strrchr(name, '.'));
  if (other_suffixes)
    g_strv_builder_addv(suffixes, (const char **)other_suffixes);
  SaveRequest *request = g_rc_box_new(SaveRequest);
  *request = (SaveRequest){GTK_WIDGET(get_window(parent)),
                           g_strdup(title),
                           NULL,
                           g_strv_builder_end(suffixes),
                           chosen,
                           data,
                           free_data};
  show_save_chooser(request, folder, name);
  release_request(request);
}

static void on_paths_chosen(GtkFileChooser *chooser, int response, const Reply *reply) {
  g_auto(GStrv) paths = dup_chosen_paths(chooser, response);
  if (paths[0])
    reply->paths_chosen(reply->data, (const char *const *)paths);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_pattern(filter, pattern);
  gtk_file_chooser_add_filter(chooser, filter);
}

static void show_open_chooser(GtkWidget *parent, GtkFileChooser *chooser, CaromPathsFunc chosen) {
  connect_reply(chooser, G_CALLBACK(on_paths_chosen),
                (Reply){.paths_chosen = chosen, .data = get_window(parent)});
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void carom_dialog_choose_open(GtkWidget *parent, CaromPathsFunc chosen) {
  if (carom_dialog_get_chooser(parent))
    return;
  GtkFileChooser *chooser =
      new_chooser(parent, _("Open Scenes or a Maze"), GTK_FILE_CHOOSER_ACTION_OPEN);
  gtk_file_chooser_set_select_multiple(chooser, TRUE);
  /* A maze may have any name. */
  add_filter(chooser, _("All files"), "*");
  add_filter(chooser, _("Carom scenes"), "*.carom");
  show_open_chooser(parent, chooser, chosen);
}

void carom_dialog_choose_folder(GtkWidget *parent, const char *title, CaromPathsFunc chosen) {
  if (!carom_dialog_get_chooser(parent))
    show_open_chooser(parent, new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER),
                      chosen);
}
