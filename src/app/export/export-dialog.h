/* Asks the few things that an export needs, beside a live preview, and then starts it. */
#pragma once

#include "app/export/job.h"

#define CAROM_TYPE_EXPORT_DIALOG (carom_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(CaromExportDialog, carom_export_dialog, CAROM, EXPORT_DIALOG, AdwWindow)

void carom_export_dialog_open(GtkWindow *window, CaromExportKind kind);
