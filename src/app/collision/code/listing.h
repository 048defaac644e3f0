/* The code that the session shows, to read: with the current line lit and the values beside it. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_code_listing_new(CaromLabPage *page);
