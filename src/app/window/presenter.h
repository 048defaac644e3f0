/* Presenting: the full screen, a slide in place of the editor, and a clicker that goes on from
 * scene to scene. It follows the workspace's "presenting", and gives the window the actions
 * "win.present", "win.stop-presenting" and "win.beat". */
#pragma once

#include <gtk/gtk.h>

#define CAROM_TYPE_PRESENTER (carom_presenter_get_type())
G_DECLARE_FINAL_TYPE(CaromPresenter, carom_presenter, CAROM, PRESENTER, GObject)

/* Release it no later than the window closes. */
CaromPresenter *carom_presenter_new(GtkWindow *window);
