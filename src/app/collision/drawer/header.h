/* Lays out three children: the drawer's tabs, its summary and its tools. The summary stands
 * between the others, or beneath them where that gap is narrow and the drawer has the height to
 * spare. In a narrow drawer the tools stand beneath too. */
#pragma once

#include <gtk/gtk.h>

#define CAROM_TYPE_DRAWER_HEADER (carom_drawer_header_get_type())
G_DECLARE_FINAL_TYPE(CaromDrawerHeader, carom_drawer_header, CAROM, DRAWER_HEADER, GtkWidget)
