#include "app/maze/maze-actions.h"

#include "app/maze/practice.h"
#include "app/widgets/helpers.h"
#include "app/widgets/view-switches.h"
#include "app/widgets/zooming.h"
#include "maze/maze-text.h"
#include "scene/maze/maze-edits.h"

#include <glib/gi18n.h>
#include <stddef.h>

#define SESSION_KEY "session"

static const char *const TOOL_NAMES[CAROM_N_TOOLS] = {
    [CAROM_TOOL_WALL] = "wall", [CAROM_TOOL_ERASER] = "eraser",     [CAROM_TOOL_START] = "start",
    [CAROM_TOOL_GOAL] = "goal", [CAROM_TOOL_ADD_GOAL] = "add-goal", [CAROM_TOOL_RUN] = "run",
};

static const CaromViewSwitch SWITCHES[] = {
    {"your-turn", offsetof(CaromView, predict)},
    {"by-line", offsetof(CaromView, maze.by_line)},
    {"pause-at-turns", offsetof(CaromView, pause_at_marks)},
    {"count-from-one", offsetof(CaromView, maze.count_from_one)},
    {NULL},
};

static const struct {
  const char *name;
  CaromMazeTextStyle style;
  CaromListingLanguage language;
} TEXT_FORMS[] = {
    {"characters", CAROM_MAZE_TEXT_CHARACTERS, CAROM_LISTING_PSEUDOCODE},
    {"c", CAROM_MAZE_TEXT_C, CAROM_LISTING_C},
    {"java", CAROM_MAZE_TEXT_JAVA, CAROM_LISTING_JAVA},
    {"python", CAROM_MAZE_TEXT_PYTHON, CAROM_LISTING_PYTHON},
};

static bool is_named(GSimpleAction *action, const char *name) {
  return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}

static void prepare_turn(CaromMazeSession *session) {
  carom_player_pause(session->player);
  carom_maze_session_remark(session, NULL);
}

/* Taking up a tool ends the student's turn, in which a click is a guess. */
static void choose_tool(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *data) {
  CaromMazeSession *session = data;
  CaromView view = *carom_maze_session_get_view(session);
  for (CaromMazeTool tool = 0; tool < CAROM_N_TOOLS; tool++) {
    if (g_str_equal(g_variant_get_string(name, NULL), TOOL_NAMES[tool]))
      carom_maze_session_set_tool(session, tool);
  }
  if (view.predict) {
    view.predict = false;
    carom_document_set_view(session->document, &view);
  }
}

static void stride(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data) {
  const CaromMazeSession *session = data;
  carom_player_step(session->player,
                    is_named(action, "step-over") ? CAROM_STRIDE_OVER : CAROM_STRIDE_OUT, true);
}

static void edit(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data) {
  CaromMazeSession *session = data;
  if (is_named(action, "clear"))
    carom_maze_session_commit(session, carom_scene_clear_walls(session->scene));
  else if (is_named(action, "invert"))
    carom_maze_session_commit(session, carom_scene_invert_walls(session->scene));
  else
    carom_maze_session_commit(session, carom_scene_add_rival(session->scene));
}

static void check_output(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                         void *data) {
  carom_practice_present_check(data);
}

static void copy(GSimpleAction *action, GVariant *form, void *data) {
  CaromMazeSession *session = data;
  const CaromSearch *search = carom_maze_session_get_search(session, session->focus);
  for (size_t i = 0; i < G_N_ELEMENTS(TEXT_FORMS); i++) {
    if (!g_str_equal(g_variant_get_string(form, NULL), TEXT_FORMS[i].name))
      continue;
    const CaromListingLanguage language = TEXT_FORMS[i].language;
    const bool program = is_named(action, "copy-program") && language != CAROM_LISTING_PSEUDOCODE;
    g_autofree char *text =
        program ? carom_listing_dup_program(search->solver, language, search->order, search->maze)
                : carom_maze_dup_text(search->maze, TEXT_FORMS[i].style);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(session->page)), text);
    carom_lab_page_tell(session->page,
                        program ? _("The program is copied.") : _("The maze is copied."));
  }
}

static void fit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                void *data) {
  const CaromMazeSession *session = data;
  carom_document_set_camera(session->document, CAROM_CAMERA_FIT);
}

static void zoom(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *canvas) {
  carom_maze_canvas_zoom(canvas,
                         is_named(action, "zoom-in") ? CAROM_ZOOM_STEP : 1 / CAROM_ZOOM_STEP);
}

static void refresh(GActionMap *actions) {
  const CaromMazeSession *session = g_object_get_data(G_OBJECT(actions), SESSION_KEY);
  const bool guessing = carom_maze_session_get_view(session)->predict;
  carom_actions_set_state(actions, "tool",
                          g_variant_new_string(guessing ? "" : TOOL_NAMES[session->tool]));
}

void carom_maze_actions_install(CaromMazeSession *session, CaromMazeCanvas *canvas) {
  static const GActionEntry session_entries[] = {
      {"tool", NULL, "s", "'wall'", choose_tool},
      {"step-over", stride},
      {"step-out", stride},
      {"clear", edit},
      {"invert", edit},
      {"compare", edit},
      {"check-output", check_output},
      {"copy-maze", copy, "s"},
      {"copy-program", copy, "s"},
      {"zoom-fit", fit},
  };
  static const GActionEntry canvas_entries[] = {{"zoom-in", zoom}, {"zoom-out", zoom}};

  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  GActionMap *actions = G_ACTION_MAP(group);
  g_action_map_add_action_entries(actions, session_entries, G_N_ELEMENTS(session_entries), session);
  g_action_map_add_action_entries(actions, canvas_entries, G_N_ELEMENTS(canvas_entries), canvas);
  carom_view_switches_add(actions, session->document, SWITCHES);
  g_signal_connect_object(g_action_map_lookup_action(actions, "your-turn"), "change-state",
                          G_CALLBACK(prepare_turn), session, G_CONNECT_SWAPPED);
  g_object_set_data(G_OBJECT(group), SESSION_KEY, session);
  carom_maze_session_watch(session, G_CALLBACK(refresh), group);
  gtk_widget_insert_action_group(GTK_WIDGET(session->page), "lab", G_ACTION_GROUP(group));
}
