/* Makes a drop-down choose the order in which neighbours are tried. */
#pragma once

#include "app/maze/maze-session.h"

/* `panel` may be CAROM_ALL_PANELS, which shows the first one's. */
void carom_order_menu_bind(GtkDropDown *menu, CaromMazeSession *session, uint32_t panel);
