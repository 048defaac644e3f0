/* Mends for GTK and libadwaita. Everything in this folder says which versions need it, and can go
 * once the oldest supported version does not. */
#pragma once

#include <gtk/gtk.h>

/* Mends the widgets that GTK makes by itself, as each is realized. Call once, before any window. */
void carom_workarounds_init(void);

/* Every GTK 4 builds a menu's popover as soon as its button has a model, which slows start-up. This
 * gives the button its model when it is first opened. */
void carom_menu_button_set_lazy_model(GtkMenuButton *button, GMenuModel *model);

/* GTK 4.8 centres a menu button's child, at the least width that its lines allow. This gives it the
 * whole width. */
void carom_menu_button_fill(GtkMenuButton *button);

/* Call before a search entry is freed. In GTK 4.8, a paste that is on its way keeps the entry's
 * inner field alive, which then calls the freed entry. */
void carom_search_entry_detach(GtkSearchEntry *entry);

/* Call before printing. On Windows with no printer, GTK 4.8 copies 32 bytes of a name that is NULL.
 */
void carom_print_operation_prepare(GtkPrintOperation *operation);
