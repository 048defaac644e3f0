#include "app/maze/practice.h"

#include "app/common/task.h"
#include "maze/check/answer.h"
#include "maze/narration.h"

#include <glib/gi18n.h>
#include <string.h>

void carom_practice_guess(CaromMazeSession *session, uint32_t panel, CaromCell cell) {
  carom_maze_session_set_focus(session, panel, session->details);
  const bool from_one = carom_maze_session_get_view(session)->maze.count_from_one;
  const CaromCellText name = carom_cell_format(cell, from_one);
  g_auto(CaromGuessResult) guess =
      carom_guess_judge(carom_maze_session_get_search(session, panel), cell, from_one);
  CaromRemark remark = {panel, carom_maze_session_get_timeline(session)->playhead, guess.right};
  if (guess.right) {
    remark.at = (CaromPlayhead){guess.step, 0};
    const bool arrived = carom_maze_get_tile(session->scene->maze.grid, cell) == CAROM_TILE_GOAL;
    remark.headline = g_strdup_printf(
        arrived ? _("Right: %s is a goal!") : _("Right: %s. Which cell comes next?"), name.text);
  } else {
    remark.headline = g_strdup_printf(
        guess.over ? _("Not %s: no cell comes next.") : _("Not %s. Try again."), name.text);
    remark.reason = g_steal_pointer(&guess.reason);
    remark.wrong = (CaromHighlight){true, cell};
  }
  carom_maze_session_remark(session, &remark);
}

typedef struct {
  CaromMazeSession *session; /* for the main thread alone */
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
  check->answer = carom_answer_check(
      check->scene->maze.grid, check->scene->panels[check->panel].maze.solver,
      carom_scene_get_order(check->scene, check->panel), check->text, strlen(check->text), error);
  return check->answer != NULL;
}

static void show_verdict(G_GNUC_UNUSED GtkWidget *page, void *data, const GError *error) {
  const Check *check = data;
  if (check->scene != check->session->scene)
    return;
  if (error) {
    const CaromRemark refusal = {
        check->panel, carom_maze_session_get_timeline(check->session)->playhead, false,
        g_strdup(_("The output could not be checked.")), g_strdup(error->message)};
    carom_maze_session_remark(check->session, &refusal);
    return;
  }
  const CaromAnswer *answer = check->answer;
  const CaromRemark remark = {
      .panel = check->panel,
      .at = answer->step > 0 ? (CaromPlayhead){answer->step, 0} : CAROM_PLAYHEAD_START,
      .good = answer->right,
      .headline = g_strdup(answer->headline),
      .reason = answer->reason ? g_strjoin("\n", answer->reason, answer->note, NULL)
                               : g_strdup(answer->note),
      .wrong = {!answer->right && answer->has_given, answer->given},
      .expected = {!answer->right && answer->has_expected, answer->expected},
  };
  carom_maze_session_remark(check->session, &remark);
}

void carom_practice_check(CaromMazeSession *session, const char *text) {
  Check *check = g_new(Check, 1);
  *check = (Check){session, carom_scene_ref(session->scene), session->focus, g_strdup(text), NULL};
  carom_task_run(GTK_WIDGET(session->page), _("Checking…"), run_check, show_verdict, check,
                 free_check);
}
