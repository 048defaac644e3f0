/* The marks of a whole class: a table of names, verdicts and reasons, and the chosen student's
 * route on the maze. Marking and exporting run off the main thread. */
#pragma once

#include "app/widgets/lab-page.h"

/* Asks for the folder, and then presents the dialog. */
void carom_class_dialog_choose_folder(CaromLabPage *page);
