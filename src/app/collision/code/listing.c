#include "app/collision/code/listing.h"

#include "app/widgets/listing-view.h"
#include "document/session/collision-code.h"

#include <glib/gi18n.h>

#define VALUE_COLUMNS 26

static void refresh(GtkWidget *widget, G_GNUC_UNUSED bool afresh) {
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
  CaromListingView *view = CAROM_LISTING_VIEW(child);
  g_auto(CaromShownCode) code = carom_session_get_code(CAROM_DRAWN_VIEW(child)->session);
  CaromListingPicture *picture = carom_listing_view_begin(view, code.text, CAROM_SYNTAX_C);
  carom_listing_picture_set_current(picture, code.current);
  carom_listing_picture_set_mark(picture, code.faulty.line, CAROM_LISTING_FAULTY);
  for (guint i = 0; i < code.values->len; i++)
    if (code.values->pdata[i])
      carom_listing_picture_set_note(picture, i + 1, code.values->pdata[i]);
  carom_listing_view_finish(view);
}

GtkWidget *carom_code_listing_new(CaromLabPage *page) {
  GtkWidget *bin = g_object_new(ADW_TYPE_BIN, "child",
                                carom_listing_view_new(page, _("Listing"), VALUE_COLUMNS), NULL);
  carom_lab_page_follow(page, bin, refresh);
  return bin;
}
