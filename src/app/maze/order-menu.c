#include "app/maze/order-menu.h"

#include "scene/maze/maze-edits.h"

#include <string.h>

#define BINDING_KEY "order-binding"

typedef struct {
  CaromMazeSession *session;
  uint32_t panel;
} Binding;

static guint find_order(const Binding *binding) {
  const uint32_t panel = binding->panel == CAROM_ALL_PANELS ? 0 : binding->panel;
  const CaromOrder order = carom_maze_session_get_search(binding->session, panel)->order;
  guint n = 0;
  while (memcmp(carom_order_nth(n).directions, order.directions, sizeof order.directions) != 0)
    n++;
  return n;
}

static void refresh(GtkDropDown *menu) {
  gtk_drop_down_set_selected(menu, find_order(g_object_get_data(G_OBJECT(menu), BINDING_KEY)));
}

static void choose(GtkDropDown *menu) {
  const Binding *binding = g_object_get_data(G_OBJECT(menu), BINDING_KEY);
  const CaromScene *scene = binding->session->scene;
  const guint chosen = gtk_drop_down_get_selected(menu);
  if (chosen >= CAROM_N_ORDERS || chosen == find_order(binding))
    return;
  const uint32_t panel = scene->n_panels == 1 ? CAROM_ALL_PANELS : binding->panel;
  carom_maze_session_commit(binding->session,
                            carom_scene_choose_order(scene, panel, carom_order_nth(chosen)));
}

void carom_order_menu_bind(GtkDropDown *menu, CaromMazeSession *session, uint32_t panel) {
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (unsigned n = 0; n < CAROM_N_ORDERS; n++) {
    const char *arrows[CAROM_N_DIRECTIONS + 1] = {NULL};
    for (int i = 0; i < CAROM_N_DIRECTIONS; i++)
      arrows[i] = carom_direction_get_arrow(carom_order_nth(n).directions[i]);
    gtk_string_list_take(names, g_strjoinv(" ", (char **)arrows));
  }
  gtk_drop_down_set_model(menu, G_LIST_MODEL(names));

  const Binding binding = {session, panel};
  g_object_set_data_full(G_OBJECT(menu), BINDING_KEY, g_memdup2(&binding, sizeof binding), g_free);
  carom_maze_session_watch(session, G_CALLBACK(refresh), menu);
  g_signal_connect(menu, "notify::selected", G_CALLBACK(choose), NULL);
}
