#include "app/maze/check-dialog.h"

#include "app/common/task.h"
#include "app/maze/marking.h"
#include "app/maze/task-choice.h"
#include "document/session/maze.h"
#include "maze/check/task.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  CaromScene *scene;
  uint32_t panel;
  GBytes *output;
  CaromAnswer *answer;
} Check;

static void free_check(void *data) {
  Check *check = data;
  carom_scene_unref(check->scene);
  g_bytes_unref(check->output);
  g_clear_pointer(&check->answer, carom_answer_free);
  g_free(check);
}

static bool run_check(void *data, G_GNUC_UNUSED const CaromProgress *progress,
                      G_GNUC_UNUSED GError **error) {
  Check *check = data;
  g_autoptr(CaromAssignment) assignment = carom_scene_new_assignment(check->scene, check->panel);
  check->answer = carom_assignment_check(assignment, check->output);
  return true;
}

/* A search is shown at its last step that agrees; anything else, as the student's own route. */
static void show_verdict(GtkWidget *page, void *data, G_GNUC_UNUSED const GError *error) {
  const Check *check = data;
  const CaromAnswer *answer = check->answer;
  CaromSession *session = carom_lab_page_get_session(CAROM_LAB_PAGE(page));
  if (check->scene != session->scene)
    return;
  const bool of_search = answer->search_step > 0 && answer->status <= CAROM_ANSWER_RIGHT;
  g_autofree char *text = carom_answer_dup_text(answer, "\n");
  const char *rest = text + strlen(answer->headline);
  const CaromFeedback feedback = {
      .panel = check->panel,
      .at = of_search      ? (CaromPlayhead){answer->search_step, 0}
            : answer->task ? CAROM_PLAYHEAD_START
                           : carom_session_get_timeline(session)->playhead,
      .good = answer->status == CAROM_ANSWER_RIGHT,
      .headline = g_strdup(answer->task ? answer->headline : _("The output could not be checked.")),
      .reason = g_strdup(answer->task ? rest + (*rest == '\n') : text),
      .wrong = {answer->has_given, answer->given},
      .expected = {answer->has_expected, answer->expected},
      .route = of_search ? NULL : g_array_ref(answer->route),
      .route_is_unordered = answer->route_is_unordered,
  };
  carom_session_give_feedback(session, &feedback);
}

void carom_check_output(CaromLabPage *page, const char *text) {
  const CaromSession *session = carom_lab_page_get_session(page);
  Check *check = g_new(Check, 1);
  *check = (Check){carom_scene_ref(session->scene), session->maze.focus,
                   g_bytes_new(text, strlen(text))};
  carom_task_run(GTK_WIDGET(page), _("Checking…"), run_check, show_verdict, check, free_check);
}

#define CAROM_TYPE_CHECK_DIALOG (carom_check_dialog_get_type())
G_DECLARE_FINAL_TYPE(CaromCheckDialog, carom_check_dialog, CAROM, CHECK_DIALOG, AdwWindow)

struct _CaromCheckDialog {
  AdwWindow parent_instance;
  CaromLabPage *page;
  GtkDropDown *task;
  GtkLabel *rule;
  GtkWidget *text;
  GtkTextBuffer *output;
};

G_DEFINE_FINAL_TYPE(CaromCheckDialog, carom_check_dialog, ADW_TYPE_WINDOW)

static void check(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                  G_GNUC_UNUSED GVariant *parameter) {
  CaromCheckDialog *self = CAROM_CHECK_DIALOG(widget);
  g_autofree char *text = NULL;
  g_object_get(self->output, "text", &text, NULL);
  carom_check_output(self->page, text);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void mark_class(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                       G_GNUC_UNUSED GVariant *parameter) {
  CaromLabPage *page = CAROM_CHECK_DIALOG(widget)->page;
  gtk_window_destroy(GTK_WINDOW(widget));
  carom_class_dialog_choose_folder(page, &carom_maze_marker);
}

static void follow_text(CaromCheckDialog *self) {
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "output.check",
                                gtk_text_buffer_get_char_count(self->output) > 0);
}

void carom_check_dialog_present(CaromLabPage *page) {
  CaromCheckDialog *self = g_object_new(CAROM_TYPE_CHECK_DIALOG, "transient-for",
                                        gtk_widget_get_root(GTK_WIDGET(page)), NULL);
  self->page = page;
  carom_task_choice_bind(self->task, self->rule, carom_lab_page_get_session(page));
  gtk_widget_grab_focus(self->text);
  gtk_window_present(GTK_WINDOW(self));
}

static void carom_check_dialog_class_init(CaromCheckDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/check-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromCheckDialog, task);
  gtk_widget_class_bind_template_child(widget_class, CaromCheckDialog, rule);
  gtk_widget_class_bind_template_child(widget_class, CaromCheckDialog, text);
  gtk_widget_class_bind_template_child(widget_class, CaromCheckDialog, output);
  gtk_widget_class_bind_template_callback(widget_class, follow_text);
  gtk_widget_class_install_action(widget_class, "output.check", NULL, check);
  gtk_widget_class_install_action(widget_class, "output.mark-class", NULL, mark_class);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_check_dialog_init(CaromCheckDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  follow_text(self);
}
