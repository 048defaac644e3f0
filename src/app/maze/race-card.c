#include "app/maze/race-card.h"

#include "base/number.h"
#include "maze/narration.h"

#include <glib/gi18n.h>

/* The grid's columns. Its first row holds their titles, and then each panel has a row. */
typedef enum { NAME, ENTERED, BACKTRACKS, PEAK, MOVES } Column;

struct _CaromRaceCard {
  GtkBox parent_instance;
  CaromMazeSession *session;
  GtkGrid *figures;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE(CaromRaceCard, carom_race_card, GTK_TYPE_BOX)

static GtkLabel *get_label(CaromRaceCard *self, Column column, uint32_t panel) {
  return GTK_LABEL(gtk_grid_get_child_at(self->figures, (int)column, (int)panel + 1));
}

static void show_figure(GtkLabel *label, uint32_t figure, bool applies) {
  gtk_label_set_text(label, applies ? carom_number_count(figure).text : "–");
}

static void refresh(CaromRaceCard *self) {
  const bool racing = self->session->scene->n_panels > 1;
  gtk_widget_set_visible(GTK_WIDGET(self), racing);
  if (!racing)
    return;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), self->session->details
                                                           ? GTK_ORIENTATION_VERTICAL
                                                           : GTK_ORIENTATION_HORIZONTAL);
  for (uint32_t panel = 0; panel < CAROM_MAX_PANELS; panel++) {
    const CaromSearch *search = carom_maze_session_get_search(self->session, panel);
    const CaromSearchCounts counts = search->counts;
    gtk_label_set_text(get_label(self, NAME, panel), _(search->solver->name));
    show_figure(get_label(self, ENTERED, panel), counts.entered, true);
    show_figure(get_label(self, BACKTRACKS, panel), counts.backtracks, search->solver->backtracks);
    show_figure(get_label(self, PEAK, panel), counts.peak, true);
    show_figure(get_label(self, MOVES, panel), counts.fewest_moves, counts.paths > 0);
  }
  g_autofree char *summary =
      carom_search_dup_race_summary(carom_maze_session_get_search(self->session, 0),
                                    carom_maze_session_get_search(self->session, 1));
  gtk_label_set_text(self->summary,
                     summary ? summary : _("Both take one step at a time, on the same maze."));
}

void carom_race_card_bind(CaromRaceCard *self, CaromMazeSession *session) {
  self->session = session;
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
}

static void carom_race_card_class_init(CaromRaceCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/race-card.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromRaceCard, figures);
  gtk_widget_class_bind_template_child(widget_class, CaromRaceCard, summary);
}

static void carom_race_card_init(CaromRaceCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int panel = 0; panel < CAROM_MAX_PANELS; panel++) {
    for (Column column = NAME; column <= MOVES; column++) {
      GtkWidget *label = gtk_label_new(NULL);
      gtk_label_set_xalign(GTK_LABEL(label), column == NAME ? 0 : 1);
      if (column == NAME)
        gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
      else
        gtk_widget_add_css_class(label, "figure");
      gtk_grid_attach(self->figures, label, (int)column, panel + 1, 1, 1);
    }
  }
}
