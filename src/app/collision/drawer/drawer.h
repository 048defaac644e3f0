/* The card under the collision lab's transport bar: its tabs, and the summary of the run. A tab is
 * built when it is first shown, and only the one in view does any work. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_drawer_new(CaromLabPage *page);
