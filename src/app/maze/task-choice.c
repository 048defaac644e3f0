#include "app/maze/task-choice.h"

#include "maze/check/task.h"
#include "maze/narration.h"
#include "scene/maze/maze-edits.h"

#include <glib/gi18n.h>

static void show_rule(GtkLabel *rule, const CaromSession *session) {
  const CaromScene *scene = session->scene;
  const CaromMazeTask *task = scene->maze.task;
  g_autofree char *text =
      g_strdup(task ? _(task->summary)
                    : _("A heading such as “Path” decides; else the order of the search counts."));
  if (!task || task->needs_solver) {
    g_autofree char *order =
        carom_order_dup_words(carom_scene_get_order(scene, session->maze.focus));
    g_autofree char *solver =
        g_strdup_printf(_("The solver is “%s”, trying %s."),
                        _(scene->panels[session->maze.focus].maze.solver->name), order);
    text = carom_sentences_join(text, solver);
  }
  gtk_label_set_text(rule, text);
}

static void on_chosen(GtkDropDown *choice, G_GNUC_UNUSED GParamSpec *property, GtkLabel *rule) {
  CaromSession *session = g_object_get_data(G_OBJECT(choice), "session");
  const guint selected = gtk_drop_down_get_selected(choice);
  if (selected == GTK_INVALID_LIST_POSITION)
    return;
  const CaromMazeTask *task = selected > 0 ? &carom_maze_tasks[selected - 1] : NULL;
  carom_session_apply(session, carom_scene_choose_task(session->scene, task), NULL);
  show_rule(rule, session);
}

void carom_task_choice_bind(GtkDropDown *choice, GtkLabel *rule, CaromSession *session) {
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Not stated"), NULL});
  for (const CaromMazeTask *task = carom_maze_tasks; task->id; task++)
    gtk_string_list_append(names, _(task->name));
  gtk_drop_down_set_model(choice, G_LIST_MODEL(names));
  const CaromMazeTask *task = session->scene->maze.task;
  gtk_drop_down_set_selected(choice, task ? (guint)(task - carom_maze_tasks) + 1 : 0);
  show_rule(rule, session);
  g_object_set_data_full(G_OBJECT(choice), "session", g_object_ref(session), g_object_unref);
  g_signal_connect_object(choice, "notify::selected", G_CALLBACK(on_chosen), rule, 0);
}
