/* The header bar's Export menu. It gives the window the action group "export". */
#pragma once

#include "app/common/context.h"

GtkWidget *carom_export_button_new(GtkWindow *window);
