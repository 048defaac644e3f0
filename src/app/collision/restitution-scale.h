/* The slider for the restitution between balls. One slide is one undo step. */
#pragma once

#include "app/collision/lab.h"

void carom_lab_bind_restitution_scale(CaromCollisionLab *lab, GtkScale *scale);
