/* The tabs under the code, about the search in focus: its call stack or queue, its tree, its paths,
 * and the scene's notes. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_tabs_card_new(CaromLabPage *page);
