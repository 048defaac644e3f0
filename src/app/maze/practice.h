/* Checking what a student's own program printed. The verdict is the session's feedback. */
#pragma once

#include "app/widgets/lab-page.h"

/* Against the panel in focus, off the main thread. */
void carom_practice_check(CaromLabPage *page, const char *text);

/* Asks for the text first. */
void carom_practice_present_check(CaromLabPage *page);
