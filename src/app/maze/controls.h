/* The maze lab's controls that stand in more than one place. */
#pragma once

#include "app/widgets/lab-page.h"

/* A menu button that shows the panel's solver. */
GtkWidget *carom_solver_chooser_new(CaromLabPage *page, uint32_t panel);

/* The listing's language. What the user chooses there is remembered... */
GtkWidget *carom_listing_chooser_new(CaromLabPage *page);

/* ...and from now on given to each scene that opens with the default. */
void carom_listing_choice_restore(CaromLabPage *page);

/* Which of the views is on show. */
GtkWidget *carom_maze_tabs_new(CaromLabPage *page);

/* What a click on the maze does. */
GtkWidget *carom_maze_tools_new(CaromLabPage *page);
