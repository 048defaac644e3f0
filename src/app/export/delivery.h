/* Where an export goes: into a file that the user chooses, to the clipboard or to a printer. Each
 * takes over the caller's reference to the job, runs it as a task, and tells how it went. */
#pragma once

#include "app/export/job.h"

void carom_export_save(GtkWindow *window, CaromExportJob *job);
void carom_export_copy(GtkWindow *window, CaromExportJob *job);
void carom_export_print(GtkWindow *window, CaromExportJob *job);
