/* The transport bar: play, step, the scrubber, the clock and the speed, the same for both labs. It
 * gives its page the action group "play", and drives the player from the frame clock, also while a
 * slide shows in its place. */
#pragma once

#include "document/session/session.h"

#include <adwaita.h>

#define CAROM_TYPE_TRANSPORT (carom_transport_get_type())
G_DECLARE_FINAL_TYPE(CaromTransport, carom_transport, CAROM, TRANSPORT, GtkBox)

void carom_transport_attach(CaromTransport *self, CaromSession *session, GtkWidget *page);

GtkWidget *carom_transport_get_play_button(CaromTransport *self);

/* Where a lab puts step buttons of its own. */
AdwBin *carom_transport_get_slot(CaromTransport *self);

/* These make any widget on the page behave as the bar's own does. */
void carom_play_button_attach(GtkButton *button, CaromSession *session);
void carom_clock_label_attach(GtkLabel *label, CaromSession *session);
void carom_speed_button_attach(GtkMenuButton *button, CaromSession *session);
