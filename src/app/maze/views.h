/* What stands beside a maze, in the editor and on a slide. Each follows one panel's search by
 * itself, and fits whatever room it is given. */
#pragma once

#include "app/widgets/lab-page.h"

/* In code-views.c. In a race, the listing marks the lines that the other panel's lacks. */
GtkWidget *carom_maze_listing_new(CaromLabPage *page, uint32_t panel);
GtkWidget *carom_array_view_new(CaromLabPage *page, uint32_t panel);

/* In search-views.c. */
GtkWidget *carom_container_view_new(CaromLabPage *page, uint32_t panel);
GtkWidget *carom_paths_view_new(CaromLabPage *page, uint32_t panel);
GtkWidget *carom_tree_view_new(CaromLabPage *page, uint32_t panel);
