#include "app/application.h"

#include "app/common/context.h"
#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "app/common/typography.h"
#include "app/compat/workarounds.h"
#include "app/files/opening.h"
#include "app/window/place.h"
#include "app/window/recovery.h"
#include "app/window/window.h"
#include "base/language.h"
#include "base/platform.h"
#include "config.h"
#include "document/storage.h"
#include "scene/lessons/lessons.h"

#define EXIT_USAGE 2
#define KEY_REPEAT_GAP (300 * G_TIME_SPAN_MILLISECOND)
#define UI_FOLDER "/org/carom/Carom/ui/"

struct _CaromApplication {
  AdwApplication parent_instance;
  GtkCssProvider *fonts;
  guint rebuild;
  gint64 last_new_window; /* when one was last asked for */
};

G_DEFINE_FINAL_TYPE(CaromApplication, carom_application, ADW_TYPE_APPLICATION)

static GSimpleAction *get_language_action(CaromApplication *self) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "language"));
}

static GPtrArray *list_windows(CaromApplication *self) {
  GPtrArray *windows = g_ptr_array_new_with_free_func(g_object_unref);
  for (GList *link = gtk_application_get_windows(GTK_APPLICATION(self)); link; link = link->next)
    if (CAROM_IS_WINDOW(link->data))
      g_ptr_array_insert(windows, 0, g_object_ref(link->data));
  return windows;
}

static void schedule_language(CaromApplication *self);

/* While a task runs or a file chooser is open, this waits for the end of that. */
static gboolean apply_language(void *data) {
  CaromApplication *self = data;
  self->rebuild = 0;
  g_autoptr(GVariant) id = g_action_get_state(G_ACTION(get_language_action(self)));
  const CaromLanguage *language = carom_language_find(g_variant_get_string(id, NULL));
  if (language == carom_language_get() || g_application_get_is_busy(data))
    return G_SOURCE_REMOVE;
  g_autoptr(GPtrArray) windows = list_windows(self);
  for (unsigned i = 0; i < windows->len; i++) {
    GtkNativeDialog *chooser = carom_dialog_get_chooser(windows->pdata[i]);
    if (chooser) {
      g_signal_connect_swapped(chooser, "response", G_CALLBACK(schedule_language), self);
      return G_SOURCE_REMOVE;
    }
  }
  carom_language_set(language);
  carom_typography_follow_language(self->fonts);
  for (unsigned i = 0; i < windows->len; i++)
    carom_window_rebuild(windows->pdata[i]);
  return G_SOURCE_REMOVE;
}

/* Later, because the menu that asked for the language is still handling its click. */
static void schedule_language(CaromApplication *self) {
  if (!self->rebuild)
    self->rebuild = g_idle_add_full(G_PRIORITY_DEFAULT, apply_language, self, NULL);
}

static void request_language(CaromApplication *self, const CaromLanguage *language) {
  g_simple_action_set_state(get_language_action(self), g_variant_new_string(language->id));
  schedule_language(self);
}

static void on_language(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, void *data) {
  CaromApplication *self = data;
  const CaromLanguage *language = carom_language_find(g_variant_get_string(id, NULL));
  if (!language)
    return;
  /* Choosing the system's language goes back to following the system. */
  g_settings_set_string(carom_settings_get(), "language",
                        language == carom_language_get_system() ? "" : language->id);
  request_language(self, language);
}

/* A held key would open thirty a second, and the program would stand still meanwhile. */
static void on_new_window(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                          void *data) {
  CaromApplication *self = data;
  if (g_get_monotonic_time() - self->last_new_window > KEY_REPEAT_GAP)
    carom_window_new(NULL);
  self->last_new_window = g_get_monotonic_time();
}

/* Each window asks about its own unsaved work. */
static void on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    void *data) {
  g_autoptr(GPtrArray) windows = list_windows(data);
  for (unsigned i = 0; i < windows->len; i++)
    gtk_window_close(windows->pdata[i]);
}

static void follow_style(GSettings *settings) {
  g_autofree char *style = g_settings_get_string(settings, "style");
  AdwColorScheme scheme = strcmp(style, "dark") == 0    ? ADW_COLOR_SCHEME_FORCE_DARK
                          : strcmp(style, "light") == 0 ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                        : ADW_COLOR_SCHEME_DEFAULT;
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

static void load_style_sheet(const char *folder) {
  g_autofree char *path = g_strconcat(UI_FOLDER, folder, "style.css", NULL);
  if (!g_resources_get_info(path, 0, NULL, NULL, NULL))
    return;
  g_autoptr(GtkCssProvider) sheet = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(sheet, path);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(sheet),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* After the first frame, since it is the only SVG that the window needs. */
static gboolean set_icon(void *data G_GNUC_UNUSED) {
  gtk_window_set_default_icon_name(CAROM_APP_ID);
  return G_SOURCE_REMOVE;
}

static gboolean quit_at_once(void *application) {
  g_application_quit(application);
  return G_SOURCE_CONTINUE;
}

/* Windows are still open only if the system is ending the program, which allows no questions. */
static void carom_application_shutdown(GApplication *application) {
  g_autoptr(GPtrArray) windows = list_windows(CAROM_APPLICATION(application));
  for (unsigned i = 0; i < windows->len; i++) {
    carom_context_finish_typing(windows->pdata[i]);
    const CaromWorkspace *workspace = carom_context_get_workspace(windows->pdata[i]);
    for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++)
      if (carom_document_is_modified(workspace->sessions[kind]->document))
        carom_draft_set_aside(workspace->drafts[kind]);
  }
  G_APPLICATION_CLASS(carom_application_parent_class)->shutdown(application);
}

/* Not in front of the class. */
static void offer_drafts_unless_presenting(GtkWindow *window) {
  if (!carom_context_get_workspace(window)->presenting)
    carom_recovery_offer(window);
}

static void carom_application_window_added(GtkApplication *application, GtkWindow *window) {
  GTK_APPLICATION_CLASS(carom_application_parent_class)->window_added(application, window);
  if (CAROM_IS_WINDOW(window))
    g_signal_connect_object(carom_context_get_workspace(window), "notify::presenting",
                            G_CALLBACK(offer_drafts_unless_presenting), window, G_CONNECT_SWAPPED);
}

static void carom_application_startup(GApplication *application) {
  CaromApplication *self = CAROM_APPLICATION(application);
  G_APPLICATION_CLASS(carom_application_parent_class)->startup(application);
  g_idle_add_full(G_PRIORITY_LOW, set_icon, NULL, NULL);

  load_style_sheet("");
  g_auto(GStrv) folders = g_resources_enumerate_children(UI_FOLDER, 0, NULL);
  for (char **folder = folders; *folder; folder++)
    load_style_sheet(*folder);
  self->fonts = gtk_css_provider_new();
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(self->fonts),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  carom_typography_follow_language(self->fonts);
  carom_workarounds_init();
  carom_platform_on_termination(quit_at_once, self);
  g_signal_connect(self, "notify::is-busy", G_CALLBACK(schedule_language), NULL);

  static const GActionEntry entries[] = {
      {"language", NULL, "s", "''", on_language},
      {"new-window", on_new_window},
      {"quit", on_quit},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_simple_action_set_state(get_language_action(self),
                            g_variant_new_string(carom_language_get()->id));
  g_autoptr(GAction) style = g_settings_create_action(carom_settings_get(), "style");
  g_action_map_add_action(G_ACTION_MAP(self), style);
  g_signal_connect(carom_settings_get(), "changed::style", G_CALLBACK(follow_style), NULL);
  follow_style(carom_settings_get());
}

static int carom_application_handle_local_options(GApplication *application G_GNUC_UNUSED,
                                                  GVariantDict *options) {
  if (g_variant_dict_contains(options, "version")) {
    g_print("carom %s\n", CAROM_VERSION);
    return EXIT_SUCCESS;
  }
  if (!carom_settings_get()) {
    g_printerr(
        "%s\n",
        _("Carom is not installed whole, and there is no temporary folder for its settings. Install it again."));
    return EXIT_FAILURE;
  }
  const char *id = NULL;
  g_autofree char *remembered = g_settings_get_string(carom_settings_get(), "language");
  g_autoptr(GError) error = NULL;
  if (!g_variant_dict_lookup(options, "lang", "&s", &id)) {
    carom_language_set_by_id(remembered, NULL);
  } else if (!carom_language_set_by_id(id, &error)) {
    g_printerr("%s\n", error->message);
    return EXIT_USAGE;
  }
  return -1;
}

static GStrv dup_sources(GApplicationCommandLine *line) {
  g_autofree const char **names = NULL;
  g_variant_dict_lookup(g_application_command_line_get_options_dict(line), G_OPTION_REMAINING,
                        "^a&ay", &names);
  g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
  for (const char **name = names; name && *name; name++) {
    g_autoptr(GFile) file = g_application_command_line_create_file_for_arg(line, *name);
    g_autofree char *source = carom_source_dup_for_file(file);
    g_autoptr(GBytes) lesson =
        g_file_test(source, G_FILE_TEST_EXISTS) ? NULL : carom_lesson_read(*name);
    g_strv_builder_add(sources, lesson ? *name : source);
  }
  return g_strv_builder_end(sources);
}

/* Runs in the first Carom, also for the command lines of later ones. */
static int carom_application_command_line(GApplication *application,
                                          GApplicationCommandLine *line) {
  CaromApplication *self = CAROM_APPLICATION(application);
  GVariantDict *options = g_application_command_line_get_options_dict(line);
  const char *id = NULL;
  if (g_variant_dict_lookup(options, "lang", "&s", &id) && carom_language_find(id))
    request_language(self, carom_language_find(id));

  g_auto(GStrv) sources = dup_sources(line);
  const bool returning = !*sources && !gtk_application_get_windows(GTK_APPLICATION(self));
  g_autoptr(CaromWorkspace) workspace = carom_place_new_workspace(returning);
  GtkWindow *window = carom_window_new(workspace);
  carom_place_open_files(window);
  if (*sources)
    carom_open_sources(window, (const char *const *)sources, 0);
  g_object_set(carom_context_get_workspace(window), "presenting",
               g_variant_dict_contains(options, "present"), NULL);
  offer_drafts_unless_presenting(window);
  return EXIT_SUCCESS;
}

static void carom_application_finalize(GObject *object) {
  CaromApplication *self = CAROM_APPLICATION(object);
  g_clear_handle_id(&self->rebuild, g_source_remove);
  g_clear_object(&self->fonts);
  G_OBJECT_CLASS(carom_application_parent_class)->finalize(object);
}

static void carom_application_class_init(CaromApplicationClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = carom_application_finalize;
  G_APPLICATION_CLASS(klass)->startup = carom_application_startup;
  G_APPLICATION_CLASS(klass)->shutdown = carom_application_shutdown;
  GTK_APPLICATION_CLASS(klass)->window_added = carom_application_window_added;
  G_APPLICATION_CLASS(klass)->handle_local_options = carom_application_handle_local_options;
  G_APPLICATION_CLASS(klass)->command_line = carom_application_command_line;
}

static void carom_application_init(CaromApplication *self) {
  static const GOptionEntry options[] = {
      {"lang", 0, 0, G_OPTION_ARG_STRING, NULL, N_("The language of text: en, zh_CN or zh_TW"),
       N_("LANGUAGE")},
      {"present", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Start presenting at once")},
      {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Print the version")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_("[FILE…]")},
      {NULL},
  };
  g_application_add_main_option_entries(G_APPLICATION(self), options);
}

CaromApplication *carom_application_new(void) {
  g_set_application_name("Carom");
  return g_object_new(CAROM_TYPE_APPLICATION, "application-id", CAROM_APP_ID, "flags",
                      G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
