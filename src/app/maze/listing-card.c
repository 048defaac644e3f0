#include "app/maze/listing-card.h"

#include "app/widgets/helpers.h"
#include "app/widgets/listing-view.h"
#include "document/session/maze.h"

#include <glib/gi18n.h>

static void refresh(GtkWidget *widget, G_GNUC_UNUSED bool afresh) {
  const CaromSession *session = CAROM_DRAWN_VIEW(widget)->session;
  const CaromMazeView *view = &carom_session_get_view(session)->maze;
  const CaromSearch *search = carom_session_get_search(session, session->maze.focus);
  g_autoptr(GArray) listing = carom_listing_new(search->solver, view->listing, search->order);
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
  const int lit =
      carom_listing_find_line(listing, carom_search_get_lit_line(search, view->by_line));
  carom_listing_picture_set_current(picture, (unsigned)(lit + 1));
  carom_listing_view_finish(CAROM_LISTING_VIEW(widget));
}

GtkWidget *carom_listing_card_new(CaromLabPage *page) {
  GtkBuilder *parts = carom_lab_page_load(page, "maze/listing-card", CAROM_NO_PANEL);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (CaromListingLanguage language = 0; language < CAROM_N_LISTINGS; language++)
    gtk_string_list_append(names, carom_listing_get_name(language));
  gtk_drop_down_set_model(carom_part(parts, "language"), G_LIST_MODEL(names));
  g_object_bind_property(carom_lab_page_get_session(page), "listing", carom_part(parts, "language"),
                         "selected", G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  GtkWidget *lines = carom_listing_view_new(page, _("Lines of code"), 0);
  carom_lab_page_follow(page, lines, refresh);
  adw_bin_set_child(carom_part(parts, "frame"), lines);
  return carom_parts_finish(parts);
}
