/* “Where does it hold?”: a row for each situation, ticked or crossed. */
#pragma once

#include "physics/code/situations.h"

#include <gtk/gtk.h>

/* With an `action`, a crossed row offers "Show me", and activates it with the situation's number.
 * Without, it has its reason below it. */
GtkWidget *carom_situations_list_new(const char *action);

/* `reason` is NULL where the code holds. `shown` if the panels show that situation. */
void carom_situations_list_set(GtkWidget *list, CaromSituation situation, const char *reason,
                               bool shown);
