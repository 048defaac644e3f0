/* The running program: its command line, settings, language and style, shared by all its windows.
 */
#pragma once

#include <adwaita.h>

#define CAROM_TYPE_APPLICATION (carom_application_get_type())
G_DECLARE_FINAL_TYPE(CaromApplication, carom_application, CAROM, APPLICATION, AdwApplication)

CaromApplication *carom_application_new(void);
GSettings *carom_application_get_settings(CaromApplication *self);

/* Adds 1 as a task starts and −1 as it ends. While any runs, the program does not exit and the
 * language does not change. */
void carom_application_count_task(CaromApplication *self, int change);
