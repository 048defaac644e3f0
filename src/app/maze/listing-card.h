/* The code of the panel in focus, in the chosen language, with its current line lit and in view. */
#pragma once

#include "app/maze/maze-session.h"

#define CAROM_TYPE_LISTING_CARD (carom_listing_card_get_type())
G_DECLARE_FINAL_TYPE(CaromListingCard, carom_listing_card, CAROM, LISTING_CARD, GtkBox)

void carom_listing_card_bind(CaromListingCard *self, CaromMazeSession *session);
