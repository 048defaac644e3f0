/* The program of a search: its listing. */
#include "app/maze/views.h"

#include "app/widgets/helpers.h"
#include "app/widgets/listing-view.h"
#include "document/session/maze.h"
#include "maze/listing.h"

#include <glib/gi18n.h>

static void refresh_listing(GtkWidget *widget, G_GNUC_UNUSED bool afresh) {
  const CaromDrawnView *drawing = CAROM_DRAWN_VIEW(widget);
  const CaromSession *session = drawing->session;
  const CaromMazeView *view = &carom_session_get_view(session)->maze;
  const CaromSearch *search = carom_session_get_search(session, drawing->panel);
  g_autoptr(GArray) listing = carom_listing_new(search, view->listing);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < listing->len; i++) {
    const CaromListingLine *line = &g_array_index(listing, CaromListingLine, i);
    g_string_append_printf(text, "%*s%s\n", 2 * (int)line->indent, "", line->text);
  }
  const CaromListingSyntax syntax = view->listing == CAROM_LISTING_PSEUDOCODE ? CAROM_SYNTAX_PROSE
                                    : view->listing == CAROM_LISTING_PYTHON   ? CAROM_SYNTAX_PYTHON
                                                                              : CAROM_SYNTAX_C;
  CaromListingPicture *picture =
      carom_listing_view_begin(CAROM_LISTING_VIEW(widget), text->str, syntax);
  const bool by_line = view->by_line && drawing->panel == session->maze.focus;
  const int lit = carom_listing_find_line(listing, search, by_line);
  carom_listing_picture_set_current(picture, (unsigned)(lit + 1));
  carom_listing_view_finish(CAROM_LISTING_VIEW(widget));
}

static void step_through(CaromDrawnView *drawing) {
  g_action_group_activate_action(
      carom_properties_get_actions(drawing->session->panels[drawing->panel]), "step-through", NULL);
}

static gboolean press_listing_key(CaromDrawnView *drawing, guint key) {
  const bool chosen = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  if (chosen)
    step_through(drawing);
  return chosen;
}

GtkWidget *carom_maze_listing_new(CaromLabPage *page, uint32_t panel) {
  GtkWidget *listing =
      carom_listing_view_new(page, panel == 0 ? _("Lines of code") : _("Second panel’s code"), 0);
  CAROM_DRAWN_VIEW(listing)->panel = panel;
  carom_lab_page_follow(page, listing, refresh_listing);
  carom_widget_listen(listing, gtk_gesture_click_new(), "released", G_CALLBACK(step_through),
                      listing);
  carom_widget_listen(listing, gtk_event_controller_key_new(), "key-pressed",
                      G_CALLBACK(press_listing_key), listing);
  return listing;
}
