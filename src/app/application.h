/* The running program: its command line, language and style, shared by all its windows. When the
 * system ends it, their unsaved work is left as drafts. */
#pragma once

#include <adwaita.h>

#define CAROM_TYPE_APPLICATION (carom_application_get_type())
G_DECLARE_FINAL_TYPE(CaromApplication, carom_application, CAROM, APPLICATION, AdwApplication)

CaromApplication *carom_application_new(void);
