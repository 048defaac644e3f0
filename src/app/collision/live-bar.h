/* What can be changed with a finger while presenting: the restitution, the balls and their masses.
 */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_LIVE_BAR (carom_live_bar_get_type())
G_DECLARE_FINAL_TYPE(CaromLiveBar, carom_live_bar, CAROM, LIVE_BAR, GtkBox)

GtkWidget *carom_live_bar_new(CaromCollisionLab *lab);
