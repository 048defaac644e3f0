/* The transport bar: play, step, scrub and speed, the same for both labs. It gives its page the
 * action group "play", and drives the player from the frame clock. */
#pragma once

#include "app/widgets/lab-page.h"

#define CAROM_TYPE_TRANSPORT (carom_transport_get_type())
G_DECLARE_FINAL_TYPE(CaromTransport, carom_transport, CAROM, TRANSPORT, GtkBox)

void carom_transport_attach(CaromTransport *self, CaromLabPage *page);

GtkWidget *carom_transport_get_play_button(CaromTransport *self);

/* Where a lab puts step buttons of its own. */
AdwBin *carom_transport_get_slot(CaromTransport *self);
