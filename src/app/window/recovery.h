/* Offers the drafts that a crash, a power cut or a presentation has left behind. */
#pragma once

#include <gtk/gtk.h>

/* Shows nothing if there are none. */
void carom_recovery_offer(GtkWindow *window);
