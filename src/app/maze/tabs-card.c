#include "app/maze/tabs-card.h"

#include "app/maze/search-list.h"
#include "app/maze/tree-view.h"
#include "app/widgets/helpers.h"
#include "app/widgets/notes-view.h"

#include <glib/gi18n.h>

struct _CaromTabsCard {
  GtkBox parent_instance;
  CaromMazeSession *session;
  GtkSelectionModel *pages; /* in the order of CaromMazeTab */
  bool refreshing;
  GtkStack *tabs;
  GtkStackPage *frontier_page, *paths_page;
  CaromSearchList *frontier, *paths;
  GtkScrollbar *frontier_bar, *paths_bar;
  CaromTreeView *tree;
  GtkScrolledWindow *notes;
};

G_DEFINE_FINAL_TYPE(CaromTabsCard, carom_tabs_card, GTK_TYPE_BOX)

static void refresh(CaromTabsCard *self) {
  const CaromSolver *solver =
      carom_maze_session_get_search(self->session, self->session->focus)->solver;
  const char *title = _(solver->container);

  self->refreshing = true;
  if (g_strcmp0(title, gtk_stack_page_get_title(self->frontier_page)) != 0) {
    gtk_stack_page_set_title(self->frontier_page, title);
    carom_widget_name(self->frontier, title);
  }
  gtk_stack_page_set_visible(self->paths_page, solver->all_paths);
  gtk_selection_model_select_item(self->pages, carom_maze_session_get_tab(self->session), TRUE);
  self->refreshing = false;
}

static void choose_tab(CaromTabsCard *self) {
  g_autoptr(GtkBitset) selection = gtk_selection_model_get_selection(self->pages);
  if (self->refreshing || gtk_bitset_is_empty(selection) ||
      !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  CaromView view = *carom_maze_session_get_view(self->session);
  view.maze.tab = gtk_bitset_get_minimum(selection);
  carom_document_set_view(self->session->document, &view);
}

void carom_tabs_card_bind(CaromTabsCard *self, CaromMazeSession *session) {
  self->session = session;
  carom_search_list_bind(self->frontier, session, &carom_frontier_source, self->frontier_bar);
  carom_search_list_bind(self->paths, session, &carom_paths_source, self->paths_bar);
  carom_tree_view_bind(self->tree, session);
  gtk_scrolled_window_set_child(self->notes, carom_notes_view_new(session->page));
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
  g_signal_connect_object(self->tabs, "notify::visible-child", G_CALLBACK(choose_tab), self,
                          G_CONNECT_SWAPPED);
}

static void finalize(GObject *object) {
  g_object_unref(CAROM_TABS_CARD(object)->pages);
  G_OBJECT_CLASS(carom_tabs_card_parent_class)->finalize(object);
}

static void carom_tabs_card_class_init(CaromTabsCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  g_type_ensure(CAROM_TYPE_SEARCH_LIST);
  g_type_ensure(CAROM_TYPE_TREE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/tabs-card.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, tabs);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, frontier_page);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, paths_page);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, frontier);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, paths);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, frontier_bar);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, paths_bar);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, tree);
  gtk_widget_class_bind_template_child(widget_class, CaromTabsCard, notes);
}

static void carom_tabs_card_init(CaromTabsCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->pages = gtk_stack_get_pages(self->tabs);
}
