/* A listing as a widget, for either lab. Its type fits the room that it is given. It asks for the
 * height that suits its width; with much less it follows the current line, and scrolls by the wheel
 * and by Up and Down. It needs no scrolled window. */
#pragma once

#include "app/widgets/drawn-view.h"
#include "render/listing-picture.h"

G_DECLARE_FINAL_TYPE(CaromListingView, carom_listing_view, CAROM, LISTING_VIEW, CaromDrawnView)

/* `name` is for screen readers. See carom_listing_picture_new() for `note_columns`. */
GtkWidget *carom_listing_view_new(CaromLabPage *page, const char *name, unsigned note_columns);

/* Shows `text`, which is cheap if it is the same as before. Lends its picture, with no current
 * line, marks or notes: set them, and then call carom_listing_view_finish(). */
CaromListingPicture *carom_listing_view_begin(CaromListingView *self, const char *text,
                                              CaromListingSyntax syntax);
void carom_listing_view_finish(CaromListingView *self);

/* At any size, and at its present one. */
CaromListingLayout carom_listing_view_fit(CaromListingView *self, double width, double height);
CaromListingLayout carom_listing_view_get_layout(CaromListingView *self);

/* In pixels: the room in which all of it reads well on a slide. */
CaromVec2 carom_listing_view_get_size(GtkWidget *view);
