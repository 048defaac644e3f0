/* GTK builds a menu's popover as soon as its button has a model, which slows start-up. */
#pragma once

#include <gtk/gtk.h>

/* Gives the button its model when it is first opened. */
void carom_menu_button_set_lazy_model(GtkMenuButton *button, GMenuModel *model);
