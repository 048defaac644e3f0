#include "app/maze/practice.h"

#include "app/common/task.h"
#include "base/error.h"
#include "document/session-maze.h"
#include "maze/check/task.h"
#include "maze/narration.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  CaromSession *session; /* for the main thread alone */
  CaromScene *scene;
  uint32_t panel;
  char *text;
  CaromAnswer *answer;
} Check;

static void free_check(void *data) {
  Check *check = data;
  carom_scene_unref(check->scene);
  g_free(check->text);
  g_clear_pointer(&check->answer, carom_answer_free);
  g_free(check);
}

static bool run_check(void *data, G_GNUC_UNUSED const CaromProgress *progress, GError **error) {
  Check *check = data;
  const CaromScene *scene = check->scene;
  g_autoptr(CaromAssignment) assignment =
      carom_assignment_new(scene->maze.grid, scene->panels[check->panel].maze.solver,
                           carom_scene_get_order(scene, check->panel), scene->maze.task);
  g_autoptr(GBytes) output = g_bytes_new_static(check->text, strlen(check->text));
  check->answer = carom_assignment_check(assignment, output);
  return check->answer->task ||
         carom_fail(error, CAROM_ERROR_INVALID, "%s", check->answer->headline);
}

static void show_verdict(G_GNUC_UNUSED GtkWidget *page, void *data, const GError *error) {
  const Check *check = data;
  if (check->scene != check->session->scene)
    return;
  if (error) {
    const CaromFeedback refusal = {
        check->panel, carom_session_get_timeline(check->session)->playhead, false,
        g_strdup(_("The output could not be checked.")), g_strdup(error->message)};
    carom_session_give_feedback(check->session, &refusal);
    return;
  }
  const CaromAnswer *answer = check->answer;
  const CaromFeedback feedback = {
      .panel = check->panel,
      .at =
          answer->search_step > 0 ? (CaromPlayhead){answer->search_step, 0} : CAROM_PLAYHEAD_START,
      .good = answer->status == CAROM_ANSWER_RIGHT,
      .headline = g_strdup(answer->headline),
      .reason = answer->reason ? g_strjoin("\n", answer->reason, answer->note, NULL)
                               : g_strdup(answer->note),
      .wrong = {answer->has_given, answer->given},
      .expected = {answer->has_expected, answer->expected},
  };
  carom_session_give_feedback(check->session, &feedback);
}

void carom_practice_check(CaromLabPage *page, const char *text) {
  CaromSession *session = carom_lab_page_get_session(page);
  Check *check = g_new(Check, 1);
  *check =
      (Check){session, carom_scene_ref(session->scene), session->maze.focus, g_strdup(text), NULL};
  carom_task_run(GTK_WIDGET(page), _("Checking…"), run_check, show_verdict, check, free_check);
}
