/* The files that were last opened or saved, kept in the settings. */
#pragma once

#include <gio/gio.h>

void carom_recent_files_add(GSettings *settings, const char *path);

/* Keeps an item in `menu` for each, which activates "win.open-source". */
void carom_recent_files_keep_menu(GSettings *settings, GMenu *menu);
