/* A button in a ball's colour, which opens its label and a choice of colours. */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_BALL_LOOKS (carom_ball_looks_get_type())
G_DECLARE_FINAL_TYPE(CaromBallLooks, carom_ball_looks, CAROM, BALL_LOOKS, AdwBin)

GtkWidget *carom_ball_looks_new(CaromCollisionLab *lab);
