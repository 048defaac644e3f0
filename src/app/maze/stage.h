/* The maze editor's stage: the panels, what has just happened, and the code with its views. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_maze_stage_new(CaromLabPage *page);

/* Parts that a slide has too: what a panel's search has just done and why, and a race's counts. */
GtkWidget *carom_narration_card_new(CaromLabPage *page, uint32_t panel);
GtkWidget *carom_race_figures_new(CaromLabPage *page);
