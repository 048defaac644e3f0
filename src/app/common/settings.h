/* What Carom remembers between runs; the keys are in data/org.carom.Carom.gschema.xml. */
#pragma once

#include <gio/gio.h>

/* Lent. NULL only in a broken installation with no temporary folder, where Carom does not start. */
GSettings *carom_settings_get(void);

/* The files that were last opened or saved. */
void carom_recent_files_add(const char *path);

/* Keeps an item in `menu` for each, which activates "win.open-source". */
void carom_recent_files_keep_menu(GMenu *menu);
