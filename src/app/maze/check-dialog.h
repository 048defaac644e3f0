/* Checking what one student's program printed. The verdict is the session's feedback. */
#pragma once

#include "app/widgets/lab-page.h"

/* Against the scene's task and the panel in focus, off the main thread. */
void carom_check_output(CaromLabPage *page, const char *text);

/* Asks for the task and the text first, or for a whole class's folder. */
void carom_check_dialog_present(CaromLabPage *page);
