/* The commands that ask for a few values in a small window, and make one edit of them. A refusal is
 * shown in that window, and leaves it open. */
#pragma once

#include "app/widgets/lab-page.h"

void carom_forms_add_commands(CaromLabPage *page);
