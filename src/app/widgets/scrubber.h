/* The timeline's slider, with its marks above it. */
#pragma once

#include "document/session/session.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_SCRUBBER (carom_scrubber_get_type())
G_DECLARE_FINAL_TYPE(CaromScrubber, carom_scrubber, CAROM, SCRUBBER, GtkBox)

void carom_scrubber_attach(CaromScrubber *self, CaromSession *session);
