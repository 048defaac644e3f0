/* Fields in which a student types the velocities of a prediction. They follow the dashed arrows. */
#pragma once

#include "app/widgets/lab-page.h"

void carom_guess_rows_attach(CaromLabPage *page, GtkGrid *grid);
