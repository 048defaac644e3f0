/* The head of a panel's card: its method, its stepping, and a menu of all else that is its own. */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_PANEL_BAR (carom_panel_bar_get_type())
G_DECLARE_FINAL_TYPE(CaromPanelBar, carom_panel_bar, CAROM, PANEL_BAR, GtkBox)

/* Hides itself while the scene has no such panel. */
GtkWidget *carom_panel_bar_new(CaromCollisionLab *lab, uint32_t panel);

/* Offers the panel's commands, as the group "panel", to the widgets inside `widget` too. */
void carom_panel_bar_share_actions(CaromPanelBar *self, GtkWidget *widget);
