#include "app/maze/maze-card.h"

#include "app/maze/order-menu.h"
#include "scene/maze/maze-edits.h"

#include <glib/gi18n.h>

#define SUMMARY_WIDTH_CHARS 48

struct _CaromMazeCard {
  GtkBox parent_instance;
  CaromMazeSession *session;
  uint32_t panel;
  CaromMazeCanvas *canvas;
  GtkDropDown *solver, *order;
  GtkToggleButton *details;
  GtkWidget *compare, *close, *fit;
};

G_DEFINE_FINAL_TYPE(CaromMazeCard, carom_maze_card, GTK_TYPE_BOX)

static guint find_solver(const CaromMazeCard *self) {
  const CaromSolver *solver = carom_maze_session_get_search(self->session, self->panel)->solver;
  guint n = 0;
  while (carom_solvers[n] != solver)
    n++;
  return n;
}

static bool is_explained(const CaromMazeCard *self) {
  return self->session->details && self->session->focus == self->panel;
}

static void refresh(CaromMazeCard *self) {
  const CaromCamera camera = carom_maze_session_get_view(self->session)->camera;
  const bool racing = self->session->scene->n_panels > 1;
  gtk_widget_set_visible(GTK_WIDGET(self), self->panel < self->session->scene->n_panels);
  gtk_drop_down_set_selected(self->solver, find_solver(self));
  gtk_toggle_button_set_active(self->details, is_explained(self));
  gtk_widget_set_visible(GTK_WIDGET(self->order),
                         racing ? !self->session->details : self->session->presenting);
  gtk_widget_set_visible(self->compare, !racing && !self->session->presenting);
  gtk_widget_set_visible(self->close, racing && !self->session->presenting);
  gtk_widget_set_visible(self->fit, camera.zoom != 1 || camera.pan.x != 0 || camera.pan.y != 0);
}

static void choose_solver(CaromMazeCard *self) {
  const guint chosen = gtk_drop_down_get_selected(self->solver);
  if (self->session && chosen != GTK_INVALID_LIST_POSITION && chosen != find_solver(self))
    carom_maze_session_commit(
        self->session,
        carom_scene_choose_solver(self->session->scene, self->panel, carom_solvers[chosen]));
}

static void toggle_details(CaromMazeCard *self) {
  const bool wanted = gtk_toggle_button_get_active(self->details);
  if (wanted != is_explained(self))
    carom_maze_session_set_focus(self->session, self->panel, wanted);
}

static void close_panel(CaromMazeCard *self) {
  carom_maze_session_commit(self->session,
                            carom_scene_close_maze_panel(self->session->scene, self->panel));
}

/* In the open menu, each solver has its summary under its name. */
static void set_up_solver_item(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  GtkWidget *summary =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "width-chars", SUMMARY_WIDTH_CHARS,
                   "max-width-chars", SUMMARY_WIDTH_CHARS, NULL);
  gtk_widget_add_css_class(name, "heading");
  gtk_widget_add_css_class(summary, "caption");
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), name);
  gtk_box_append(GTK_BOX(box), summary);
  gtk_list_item_set_child(item, box);
}

static void bind_solver_item(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item) {
  const CaromSolver *solver = carom_solvers[gtk_list_item_get_position(item)];
  GtkWidget *box = gtk_list_item_get_child(item);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)), _(solver->name));
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), _(solver->summary));
}

void carom_maze_card_bind(CaromMazeCard *self, CaromMazeSession *session, uint32_t panel) {
  self->session = session;
  self->panel = panel;
  carom_maze_canvas_bind(self->canvas, session, panel);
  carom_order_menu_bind(self->order, session, panel);
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
}

CaromMazeCanvas *carom_maze_card_get_canvas(CaromMazeCard *self) {
  return self->canvas;
}

static void carom_maze_card_class_init(CaromMazeCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(CAROM_TYPE_MAZE_CANVAS);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/maze-card.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromMazeCard, canvas);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeCard, solver);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeCard, order);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeCard, details);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeCard, compare);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeCard, close);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeCard, fit);
  gtk_widget_class_bind_template_callback(widget_class, choose_solver);
  gtk_widget_class_bind_template_callback(widget_class, toggle_details);
  gtk_widget_class_bind_template_callback(widget_class, close_panel);
  gtk_widget_class_bind_template_callback(widget_class, set_up_solver_item);
  gtk_widget_class_bind_template_callback(widget_class, bind_solver_item);
}

static void carom_maze_card_init(CaromMazeCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (size_t i = 0; carom_solvers[i]; i++)
    gtk_string_list_append(names, _(carom_solvers[i]->name));
  gtk_drop_down_set_model(self->solver, G_LIST_MODEL(names));
}
