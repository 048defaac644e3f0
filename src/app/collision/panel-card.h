/* A panel: its bar above its canvas. Where the panels are laid over each other, the first card
 * carries both bars and the second hides. */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_PANEL_CARD (carom_panel_card_get_type())
G_DECLARE_FINAL_TYPE(CaromPanelCard, carom_panel_card, CAROM, PANEL_CARD, GtkBox)

GtkWidget *carom_panel_card_new(CaromCollisionLab *lab, uint32_t panel);
