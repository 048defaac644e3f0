#include "app/window/place.h"

#include "app/common/context.h"
#include "app/common/settings.h"
#include "app/common/task.h"

#include <glib/gi18n.h>

/* Escaped, because a path need not be UTF-8. */
static void write_sources(const char *key, const char *const *sources) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (; *sources; sources++) {
    g_autofree char *escaped = g_uri_escape_string(*sources, "/:", FALSE);
    g_strv_builder_add(builder, escaped);
  }
  g_auto(GStrv) texts = g_strv_builder_end(builder);
  g_auto(GStrv) kept = g_settings_get_strv(carom_settings_get(), key);
  if (!g_strv_equal((const char *const *)texts, (const char *const *)kept))
    g_settings_set_strv(carom_settings_get(), key, (const char *const *)texts);
}

static GStrv read_sources(const char *key) {
  GStrv sources = g_settings_get_strv(carom_settings_get(), key);
  for (char **source = sources; *source; source++) {
    char *plain = g_uri_unescape_string(*source, NULL);
    g_free(*source);
    *source = plain ? plain : g_strdup("");
  }
  return sources;
}

static void write_number(const char *key, int number) {
  if (g_settings_get_int(carom_settings_get(), key) != number)
    g_settings_set_int(carom_settings_get(), key, number);
}

static void keep(CaromWorkspace *workspace) {
  if (workspace->welcoming)
    return;
  const char *sources[CAROM_N_SCENE_KINDS + 1] = {NULL};
  for (CaromSceneKind kind = 0; kind < CAROM_N_SCENE_KINDS; kind++)
    sources[kind] = carom_workspace_get_source(workspace, kind);
  write_sources("sources", sources);
  write_sources("sequence", (const char *const *)workspace->sequence);
  write_number("position", (int)workspace->position);
  write_number("lab", (int)workspace->shown);
}

static CaromWorkspace *new_at_kept_place(void) {
  g_auto(GStrv) sources = read_sources("sources");
  if (g_strv_length(sources) != CAROM_N_SCENE_KINDS) {
    CaromWorkspace *first = carom_workspace_new(NULL);
    g_object_set(first, "welcoming", TRUE, NULL);
    return first;
  }
  CaromWorkspace *workspace = carom_workspace_new((const char *const *)sources);
  const int lab = g_settings_get_int(carom_settings_get(), "lab");
  g_object_set(workspace, "shown", CLAMP(lab, 0, CAROM_N_SCENE_KINDS - 1), NULL);
  g_auto(GStrv) sequence = read_sources("sequence");
  const unsigned position = (unsigned)g_settings_get_int(carom_settings_get(), "position");
  if (position < g_strv_length(sequence))
    carom_workspace_set_sequence(workspace, (const char *const *)sequence, position);
  return workspace;
}

CaromWorkspace *carom_place_new_workspace(bool returning) {
  CaromWorkspace *workspace = returning ? new_at_kept_place() : carom_workspace_new(NULL);
  g_signal_connect(workspace, "notify", G_CALLBACK(keep), NULL);
  for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++)
    g_signal_connect_object(workspace->sessions[kind]->document, "notify::location",
                            G_CALLBACK(keep), workspace, G_CONNECT_SWAPPED);
  return workspace;
}

typedef struct {
  CaromSceneKind kind;
  char *path;
  CaromLoaded *loaded;
} Reading;

static void free_reading(void *data) {
  Reading *reading = data;
  g_free(reading->path);
  g_clear_pointer(&reading->loaded, carom_loaded_free);
  g_free(reading);
}

static bool read_in_thread(void *data, G_GNUC_UNUSED const CaromProgress *progress,
                           GError **error) {
  Reading *reading = data;
  reading->loaded = carom_load_source(reading->path, error);
  return reading->loaded != NULL;
}

static void on_read(GtkWidget *window, void *data, const GError *error) {
  const Reading *reading = data;
  CaromWorkspace *workspace = carom_context_get_workspace(window);
  CaromDocument *document = workspace->sessions[reading->kind]->document;
  /* The user may have been quicker than the disk. */
  if (g_strcmp0(workspace->sources[reading->kind], reading->path) != 0 ||
      carom_document_is_modified(document) || carom_document_get_origin(document))
    return;
  const CaromSceneFile *contents = error ? NULL : reading->loaded->contents;
  if (contents && contents->scene->kind == reading->kind) {
    carom_document_replace(document, contents, reading->loaded->origin, false);
    return;
  }
  carom_workspace_set_source(workspace, reading->kind, NULL);
  if (g_strcmp0(workspace->sequence[workspace->position], reading->path) == 0)
    carom_workspace_set_sequence(workspace, NULL, 0);
  keep(workspace);
  g_autofree char *name = g_filename_display_basename(reading->path);
  g_autofree char *message = g_strdup_printf(_("“%s”, from last time, could not be opened."), name);
  carom_context_tell(window, message);
}

void carom_place_open_files(GtkWindow *window) {
  const CaromWorkspace *workspace = carom_context_get_workspace(window);
  for (CaromSceneKind kind = 0; kind < CAROM_N_SCENE_KINDS; kind++) {
    const char *source = workspace->sources[kind];
    if (source && g_path_is_absolute(source))
      carom_task_run(GTK_WIDGET(window), _("Opening…"), read_in_thread, on_read,
                     g_memdup2(&(Reading){kind, g_strdup(source)}, sizeof(Reading)), free_reading);
  }
}
