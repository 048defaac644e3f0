/* Shows how a maze in someone else's form was read, with a legend to correct, before it replaces
 * anything. Text that holds no maze gets a message with the line and the cause. */
#pragma once

#include "scene/scene.h"

#include <gtk/gtk.h>

/* Called only if the user accepts, while `parent` is alive. The scene is lent. */
typedef void (*CaromImportFunc)(GtkWindow *parent, CaromScene *scene);

/* `source` names the file, or the clipboard, for people. */
void carom_import_dialog_present(GtkWindow *parent, const char *source, GBytes *bytes,
                                 CaromImportFunc accepted);
