/* The order in which a search tries its moves, as a row of arrows. An arrow is dragged to its
 * place; or Left and Right choose one, and with Shift or Ctrl move it. */
#pragma once

#include "app/widgets/lab-page.h"

/* `panel` may be CAROM_ALL_PANELS. */
GtkWidget *carom_order_editor_new(CaromLabPage *page, uint32_t panel);
