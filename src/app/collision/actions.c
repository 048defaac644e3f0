#include "app/collision/actions.h"

#include "app/collision/forms.h"
#include "app/widgets/helpers.h"
#include "scene/collision/add-edits.h"
#include "scene/collision/ball-edits.h"
#include "scene/collision/ball-text.h"
#include "scene/collision/restart.h"
#include "scene/collision/table-edits.h"
#include "timeline/collision/collision-timeline.h"

#include <glib/gi18n.h>

static void add_ball(CaromCollisionLab *lab) {
  g_autoptr(GError) error = NULL;
  carom_lab_apply_addition(
      lab, carom_edit_add_ball(carom_lab_get_scene(lab), NULL, (CaromSnap){0}, &error));
  carom_lab_report(lab, error);
}

static void duplicate_ball(CaromCollisionLab *lab) {
  g_autoptr(GError) error = NULL;
  carom_lab_apply_addition(lab,
                           carom_edit_duplicate_ball(carom_lab_get_scene(lab), lab->ball, &error));
  carom_lab_report(lab, error);
}

static void delete_ball(CaromCollisionLab *lab) {
  uint32_t ball = lab->ball;
  carom_lab_state_set_ball(lab->state, CAROM_NO_BALL);
  carom_lab_apply(lab, carom_edit_remove_ball(carom_lab_get_scene(lab), ball));

  /* A panel keeps riding with the same ball, whose number may have changed. */
  CaromView view = *carom_lab_get_view(lab);
  for (CaromReferenceFrame *reference = view.collision.reference_frames;
       reference < view.collision.reference_frames + CAROM_MAX_PANELS; reference++)
    if (reference->kind == CAROM_REFERENCE_BALL && reference->ball >= ball)
      *reference = reference->ball > ball
                       ? (CaromReferenceFrame){CAROM_REFERENCE_BALL, reference->ball - 1}
                       : (CaromReferenceFrame){0};
  carom_document_set_view(lab->document, &view);
}

static void delete_all(CaromCollisionLab *lab) {
  carom_lab_apply(lab, carom_edit_remove_all_balls(carom_lab_get_scene(lab)));
}

static void copy_ball(CaromCollisionLab *lab) {
  g_autofree char *text = carom_ball_text_format(carom_lab_get_scene(lab), lab->ball);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(lab->page)), text);
}

static void choose_next(CaromCollisionLab *lab) {
  carom_lab_choose_neighbour(lab, 1);
}

static void choose_previous(CaromCollisionLab *lab) {
  carom_lab_choose_neighbour(lab, -1);
}

/* 0.8, 0.9, 1, 2, 3 … 10, 20 */
static void step_mass(CaromCollisionLab *lab, int direction) {
  const CaromScene *scene = carom_lab_get_scene(lab);
  double mass = scene->collision.balls->items[lab->ball].mass;
  double step = pow(10, floor(log10(mass) + direction * 1e-9));
  double next = carom_snap_value(mass + direction * step * 0.51, step);
  g_autoptr(GError) error = NULL;
  carom_lab_apply_merging(
      lab, carom_edit_ball_value(scene, lab->ball, CAROM_BALL_MASS, next, &error), "step-mass");
  carom_lab_report(lab, error);
}

static void make_heavier(CaromCollisionLab *lab) {
  step_mass(lab, 1);
}

static void make_lighter(CaromCollisionLab *lab) {
  step_mass(lab, -1);
}

static void add_panel(CaromCollisionLab *lab) {
  carom_lab_apply(lab, carom_edit_add_panel(carom_lab_get_scene(lab)));
}

static void follow_billiards_post(CaromCollisionLab *lab) {
  carom_lab_apply(lab, carom_edit_follow_post(carom_lab_get_scene(lab), CAROM_POST_BILLIARDS));
}

static void follow_processing_post(CaromCollisionLab *lab) {
  carom_lab_apply(lab, carom_edit_follow_post(carom_lab_get_scene(lab), CAROM_POST_PROCESSING));
}

static void proceed(CaromCollisionLab *lab) {
  carom_prediction_proceed(lab->prediction);
}

static void tell_of_restart(CaromCollisionLab *lab, CaromRestartLosses losses) {
  g_autoptr(GString) message = g_string_new(
      losses.came_apart ? _("This is now t = 0. Stuck balls start as separate balls that touch.")
                        : _("This is now t = 0."));
  if (losses.n_moved > 0)
    /* Translators: it follows another sentence, so start with a space if your language needs one.
     */
    g_string_append_printf(message,
                           ngettext(" %u overlapping ball was moved clear.",
                                    " %u overlapping balls were moved clear.", losses.n_moved),
                           losses.n_moved);
  carom_lab_page_tell(lab->page, message->str);
}

void carom_lab_start_from_here(CaromCollisionLab *lab, uint32_t panel) {
  const CaromPanelState *state =
      carom_timeline_get_state(carom_player_get_timeline(lab->player), panel);
  CaromRestartLosses losses;
  g_autoptr(GError) error = NULL;
  if (carom_lab_apply(
          lab, carom_edit_start_from(carom_lab_get_scene(lab), state->balls, &losses, &error))) {
    carom_player_seek(lab->player, CAROM_PLAYHEAD_START);
    tell_of_restart(lab, losses);
  }
  carom_lab_report(lab, error);
}

typedef enum { ALWAYS, WITH_A_BALL, WITH_A_TARGET, OFF_TRACK, WITH_ONE_PANEL, PREDICTING } When;

typedef struct {
  const char *name;
  void (*run)(CaromCollisionLab *lab);
  When when;
} Command;

static const Command commands[] = {
    {"add-ball", add_ball, ALWAYS},
    {"add-gas", carom_lab_ask_for_gas, ALWAYS},
    {"add-rack", carom_lab_ask_for_rack, OFF_TRACK},
    {"add-row", carom_lab_ask_for_row, ALWAYS},
    {"aim", carom_lab_ask_for_aim, WITH_A_TARGET},
    {"duplicate", duplicate_ball, WITH_A_BALL},
    {"copy-ball", copy_ball, WITH_A_BALL},
    {"delete", delete_ball, WITH_A_BALL},
    {"delete-all", delete_all, WITH_A_BALL},
    {"next-ball", choose_next, WITH_A_BALL},
    {"previous-ball", choose_previous, WITH_A_BALL},
    {"heavier", make_heavier, WITH_A_BALL},
    {"lighter", make_lighter, WITH_A_BALL},
    {"add-panel", add_panel, WITH_ONE_PANEL},
    {"billiards-post", follow_billiards_post, ALWAYS},
    {"processing-post", follow_processing_post, ALWAYS},
    {"proceed", proceed, PREDICTING},
};

static void run_command(GAction *action, GVariant *parameter G_GNUC_UNUSED,
                        CaromCollisionLab *lab) {
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, g_action_get_name(action)))
      commands[i].run(lab);
}

static void enable_commands(GActionMap *actions, CaromCollisionLab *lab) {
  const CaromScene *scene = carom_lab_get_scene(lab);
  const bool holds[] = {
      [ALWAYS] = true,
      [WITH_A_BALL] = scene->collision.balls->count > 0,
      [WITH_A_TARGET] = scene->collision.balls->count > 1 && !scene->collision.table.track,
      [OFF_TRACK] = !scene->collision.table.track,
      [WITH_ONE_PANEL] = scene->n_panels == 1,
      [PREDICTING] = carom_prediction_get_phase(lab->prediction) != CAROM_PHASE_OFF,
  };
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    carom_actions_set_enabled(actions, commands[i].name, holds[commands[i].when]);
}

static char *copy_choice(CaromCollisionLab *lab) {
  uint32_t ball = carom_lab_state_get_ball(lab->state);
  return ball == CAROM_NO_BALL ? NULL : carom_ball_text_format(carom_lab_get_scene(lab), ball);
}

static gboolean paste_balls(CaromCollisionLab *lab, const char *text) {
  if (!carom_ball_text_recognise(text))
    return FALSE;
  g_autoptr(GError) error = NULL;
  carom_lab_apply_addition(lab, carom_edit_paste_balls(carom_lab_get_scene(lab), text, &error));
  carom_lab_report(lab, error);
  return TRUE;
}

void carom_lab_add_actions(CaromCollisionLab *lab) {
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(run_command), lab, 0);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  }
  carom_lab_follow(lab, actions, G_CALLBACK(enable_commands));
  carom_lab_add_view_actions(lab, G_ACTION_MAP(actions));
  gtk_widget_insert_action_group(GTK_WIDGET(lab->page), "lab", G_ACTION_GROUP(actions));
  g_signal_connect_object(lab->page, "copy", G_CALLBACK(copy_choice), lab, G_CONNECT_SWAPPED);
  g_signal_connect_object(lab->page, "paste", G_CALLBACK(paste_balls), lab, G_CONNECT_SWAPPED);
}
