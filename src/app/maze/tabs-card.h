/* The tabs under the code: the call stack or queue, the search tree, the paths and the notes. */
#pragma once

#include "app/maze/maze-session.h"

#define CAROM_TYPE_TABS_CARD (carom_tabs_card_get_type())
G_DECLARE_FINAL_TYPE(CaromTabsCard, carom_tabs_card, CAROM, TABS_CARD, GtkBox)

void carom_tabs_card_bind(CaromTabsCard *self, CaromMazeSession *session);
