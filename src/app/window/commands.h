/* The main window's commands, in the action group "win", and its keys. No key steals from a text
 * field or an input method. */
#pragma once

#include <gtk/gtk.h>

void carom_commands_install(GtkWindow *window);
