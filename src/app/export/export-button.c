#include "app/export/export-button.h"

#include "app/compat/workarounds.h"
#include "app/export/delivery.h"
#include "app/export/export-dialog.h"
#include "app/export/trial-exports.h"
#include "app/texts/texts-editor.h"
#include "app/widgets/helpers.h"
#include "base/language.h"

static void open_worksheet(GtkWindow *window) {
  carom_export_dialog_open(window, CAROM_EXPORT_WORKSHEET);
}

static void open_printing(GtkWindow *window) {
  carom_export_dialog_open(window, CAROM_EXPORT_PRINT);
}

static void open_dialog(GSimpleAction *action, GVariant *argument G_GNUC_UNUSED, void *window) {
  CaromExportKind kind = CAROM_EXPORT_PICTURE;
  while (kind + 1 < CAROM_N_EXPORT_KINDS &&
         !g_str_equal(carom_export_types[kind].action, g_action_get_name(G_ACTION(action))))
    kind++;
  carom_context_finish_typing(window);
  if (!carom_session_may_show_answer(carom_context_get_session(window)))
    return;
  carom_player_pause(carom_context_get_player(window));
  const CaromScene *scene = carom_document_get_scene(carom_context_get_document(window));
  /* One search has one trace: there is nothing to ask. */
  if (!carom_export_types[kind].title ||
      (kind == CAROM_EXPORT_DATA && scene->n_panels == 1 &&
       carom_export_class_get(scene)->clock == CAROM_QUANTITY_COUNT))
    carom_export_save(window, carom_export_job_new(window, kind));
  else if (kind == CAROM_EXPORT_WORKSHEET || kind == CAROM_EXPORT_PRINT)
    carom_texts_check(window, kind == CAROM_EXPORT_PRINT ? open_printing : open_worksheet);
  else
    carom_export_dialog_open(window, kind);
}

static void copy_picture(GSimpleAction *action G_GNUC_UNUSED, GVariant *argument G_GNUC_UNUSED,
                         void *window) {
  carom_context_finish_typing(window);
  if (!carom_session_may_show_answer(carom_context_get_session(window)))
    return;
  carom_export_copy(window, carom_export_job_new(window, CAROM_EXPORT_PICTURE));
}

static void install_commands(GtkWindow *window) {
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  GActionMap *actions = G_ACTION_MAP(group);
  for (size_t i = 0; i < CAROM_EXPORT_TRIALS; i++)
    g_action_map_add_action_entries(
        actions, &(GActionEntry){carom_export_types[i].action, open_dialog}, 1, window);
  g_action_map_add_action_entries(actions, &(GActionEntry){"copy-picture", copy_picture}, 1,
                                  window);
  carom_trial_exports_add(window, actions);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "export", G_ACTION_GROUP(group));
}

GtkWidget *carom_export_button_new(GtkWindow *window) {
  install_commands(window);
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/org/carom/Carom/ui/export/export-menu.ui");
  GtkWidget *button = gtk_menu_button_new();
  gtk_menu_button_set_label(GTK_MENU_BUTTON(button), _("Export"));
  carom_widget_name(button, _("Export"));
  carom_menu_button_set_lazy_model(GTK_MENU_BUTTON(button),
                                   G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
  return button;
}
