#include "app/export/trial-exports.h"

#include "app/export/delivery.h"
#include "base/language.h"

/* On false it has said why not. */
static bool prepare(GtkWindow *window) {
  CaromSession *session = carom_context_get_workspace(window)->sessions[CAROM_SCENE_COLLISION];
  carom_context_finish_typing(window);
  carom_player_pause(session->player);
  if (carom_document_get_trials(session->document)->len > 0)
    return carom_session_may_show_answer(session);
  carom_context_tell(window, _("There are no trials yet. Go to a collision and press Record."));
  return false;
}

static void export_table(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *argument,
                         void *window) {
  if (prepare(window))
    carom_export_save(window, carom_export_job_new(window, CAROM_EXPORT_TRIALS));
}

/* What is typed goes straight into the scene, so it is saved, drafted and undone with it. */
static void keep_typed(GtkWindow *dialog, GParamSpec *property G_GNUC_UNUSED, GObject *typed_in) {
  CaromDocument *document = carom_context_get_document(dialog);
  g_autoptr(CaromScene) scene = carom_scene_copy(carom_document_get_committed(document));
  g_autofree char *text = NULL;
  g_object_get(typed_in, "text", &text, NULL);
  carom_shared_string_set(GTK_IS_TEXT_BUFFER(typed_in) ? &scene->collision.conclusion
                                                       : &scene->collision.student,
                          text);
  carom_document_edit_merging(document, scene, "typing");
}

static void bind_text(GtkWindow *dialog, void *field, const char *text) {
  g_object_set(field, "text", text ? text : "", NULL);
  g_signal_connect_object(field, "notify::text", G_CALLBACK(keep_typed), dialog, G_CONNECT_SWAPPED);
}

static void save_report(GtkWindow *dialog) {
  GtkWindow *window = gtk_window_get_transient_for(dialog);
  CaromExportJob *job = carom_export_job_new(window, CAROM_EXPORT_LAB_REPORT);
  job->worksheet.paper = g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER)
                             ? CAROM_PAPER_LETTER
                             : CAROM_PAPER_A4;
  gtk_window_close(dialog);
  carom_export_save(window, job);
}

static void ask_for_report(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *argument,
                           void *window) {
  if (!prepare(window))
    return;
  g_autoptr(GtkBuilder) parts =
      gtk_builder_new_from_resource("/org/carom/Carom/ui/export/lab-report.ui");
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(parts, "dialog"));
  const CaromScene *scene = carom_document_get_scene(carom_context_get_document(window));
  GtkTextView *conclusion = GTK_TEXT_VIEW(gtk_builder_get_object(parts, "conclusion"));
  bind_text(dialog, gtk_entry_get_buffer(GTK_ENTRY(gtk_builder_get_object(parts, "name"))),
            scene->collision.student);
  bind_text(dialog, gtk_text_view_get_buffer(conclusion), scene->collision.conclusion);
  g_signal_connect_swapped(gtk_builder_get_object(parts, "accept"), "clicked",
                           G_CALLBACK(save_report), dialog);
  gtk_window_set_transient_for(dialog, window);
  gtk_window_present(dialog);
  gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(parts, "name")));
}

static void follow_lab(GSimpleAction *action, G_GNUC_UNUSED GParamSpec *property,
                       CaromWorkspace *workspace) {
  g_simple_action_set_enabled(action, workspace->shown == CAROM_SCENE_COLLISION);
}

void carom_trial_exports_add(GtkWindow *window, GActionMap *actions) {
  static const GActionEntry entries[] = {{"trials", export_table}, {"lab-report", ask_for_report}};
  CaromWorkspace *workspace = carom_context_get_workspace(window);
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), window);
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
    GAction *action = g_action_map_lookup_action(actions, entries[i].name);
    g_signal_connect_object(workspace, "notify::shown", G_CALLBACK(follow_lab), action,
                            G_CONNECT_SWAPPED);
    follow_lab(G_SIMPLE_ACTION(action), NULL, workspace);
  }
}
