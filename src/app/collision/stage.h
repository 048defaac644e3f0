/* The editor's panels, each a canvas with a bar floating over it, and the bar of Predict. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_stage_new(CaromLabPage *page);

/* It hides itself unless a student is predicting. */
GtkWidget *carom_prompt_bar_new(CaromLabPage *page);

/* A panel's method and options. */
GtkWidget *carom_panel_bar_new(CaromLabPage *page, uint32_t panel);

/* Gives a button among `parts` the menu of the same id in menus.ui. */
void carom_give_menu(CaromLabPage *page, GtkBuilder *parts, const char *id);
