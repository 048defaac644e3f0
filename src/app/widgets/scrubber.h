/* The timeline's slider, with a tick above it for each mark. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_scrubber_new(CaromLabPage *page);
