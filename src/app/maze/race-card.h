/* Two panels' figures side by side, and which search did less work. Hidden with one panel. */
#pragma once

#include "app/maze/maze-session.h"

#define CAROM_TYPE_RACE_CARD (carom_race_card_get_type())
G_DECLARE_FINAL_TYPE(CaromRaceCard, carom_race_card, CAROM, RACE_CARD, GtkBox)

void carom_race_card_bind(CaromRaceCard *self, CaromMazeSession *session);
