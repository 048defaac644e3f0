#include "app/maze/sentence-card.h"

#include "app/widgets/helpers.h"
#include "scene/maze/maze-edits.h"
#include "timeline/maze/maze-timeline.h"

#include <glib/gi18n.h>
#include <string.h>

struct _CaromSentenceCard {
  GtkBox parent_instance;
  CaromMazeSession *session;
  uint32_t panel;
  GtkWidget *words, *trap;
  GtkLabel *headline, *reason, *outcome, *trap_note;
};

G_DEFINE_FINAL_TYPE(CaromSentenceCard, carom_sentence_card, GTK_TYPE_BOX)

static uint32_t get_panel(const CaromSentenceCard *self) {
  return self->panel == CAROM_FOCUSED_PANEL ? self->session->focus : self->panel;
}

CaromNarration carom_sentence_compose(const CaromMazeSession *session, uint32_t panel) {
  const CaromView *view = carom_maze_session_get_view(session);
  const CaromSearch *search = carom_maze_session_get_search(session, panel);
  const CaromRemark *remark = carom_maze_session_get_remark(session, panel);
  const bool asking = view->predict && search->status == CAROM_SEARCH_RUNNING;
  g_auto(CaromNarration) step = carom_search_describe(
      search, view->maze.by_line && panel == session->focus, view->maze.count_from_one);
  if (remark)
    return (CaromNarration){g_strdup(remark->headline),
                            g_strdup(remark->reason ? remark->reason : step.reason)};
  if (!asking)
    return (CaromNarration){g_steal_pointer(&step.headline), g_steal_pointer(&step.reason)};

  g_autofree char *order = carom_order_dup_words(search->order);
  return (CaromNarration){
      g_strdup(_("Your turn: click the cell that the search will enter next.")),
      g_strdup_printf(_("It tries %s. If you are stuck, step forward."), order)};
}

static void refresh(CaromSentenceCard *self) {
  const uint32_t panel = get_panel(self);
  const CaromSearch *search = carom_maze_session_get_search(self->session, panel);
  const CaromRemark *remark = carom_maze_session_get_remark(self->session, panel);
  g_auto(CaromNarration) sentence = carom_sentence_compose(self->session, panel);
  gtk_label_set_text(self->headline, sentence.headline);
  gtk_label_set_text(self->reason, sentence.reason);
  carom_widget_set_class(self->words, "right", remark && remark->good);
  carom_widget_set_class(self->words, "wrong", remark && !remark->good);

  g_autofree char *outcome = NULL;
  if (search->status != CAROM_SEARCH_RUNNING && !(remark && remark->reason)) {
    const CaromTimeline *timeline = carom_maze_session_get_timeline(self->session);
    outcome = carom_search_dup_outcome(search, carom_maze_timeline_get_shortest(timeline));
  }
  if (outcome && g_str_has_prefix(outcome, sentence.headline))
    g_strchug(memset(outcome, ' ', strlen(sentence.headline)));
  carom_label_show(self->outcome, outcome);
  /* Below a panel, a card that grew would squeeze the maze. */
  gtk_widget_set_visible(GTK_WIDGET(self->reason), !outcome || self->panel == CAROM_FOCUSED_PANEL);

  /* A race against the search that keeps its marks makes the point by itself. */
  const CaromSearch *rival = carom_maze_session_get_search(self->session, panel == 0);
  g_autofree char *trap =
      rival->solver == &carom_solver_dfs ? NULL : carom_search_dup_repeat_note(search);
  carom_label_show(self->trap_note, trap);
  gtk_widget_set_visible(self->trap, trap != NULL);
}

static void keep_marks(CaromSentenceCard *self) {
  const CaromScene *scene = self->session->scene;
  const uint32_t panel = MIN(get_panel(self), scene->n_panels - 1);
  carom_maze_session_commit(self->session,
                            carom_scene_choose_solver(scene, panel, &carom_solver_dfs));
}

void carom_sentence_card_bind(CaromSentenceCard *self, CaromMazeSession *session, uint32_t panel) {
  self->session = session;
  self->panel = panel;
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
}

static void carom_sentence_card_class_init(CaromSentenceCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/sentence-card.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromSentenceCard, words);
  gtk_widget_class_bind_template_child(widget_class, CaromSentenceCard, headline);
  gtk_widget_class_bind_template_child(widget_class, CaromSentenceCard, reason);
  gtk_widget_class_bind_template_child(widget_class, CaromSentenceCard, outcome);
  gtk_widget_class_bind_template_child(widget_class, CaromSentenceCard, trap);
  gtk_widget_class_bind_template_child(widget_class, CaromSentenceCard, trap_note);
  gtk_widget_class_bind_template_callback(widget_class, keep_marks);
}

static void carom_sentence_card_init(CaromSentenceCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
