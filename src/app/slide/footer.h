/* The foot of a slide: the clock, the place in the sequence, and between them the bar, which fades
 * while the pointer rests.
 *
 * Signals:
 *   "adjusting"  void (footer, gboolean open): the live controls are asked for, or put away */
#pragma once

#include "app/widgets/lab-page.h"

/* The pointer brings the bar back from anywhere over `slide`. */
GtkWidget *carom_slide_footer_new(CaromLabPage *page, GtkWidget *slide);

GtkWidget *carom_slide_footer_get_play_button(GtkWidget *footer);
