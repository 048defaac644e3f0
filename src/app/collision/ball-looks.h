/* A button in a ball's colour, which opens its label and a choice of colours. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_ball_looks_new(CaromLabPage *page);
