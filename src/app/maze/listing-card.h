/* The code of the panel in focus, in the chosen language, with its current line lit and in view. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_listing_card_new(CaromLabPage *page);
