/* Sliders for the restitution between balls. One slide is one undo step. */
#pragma once

#include "app/collision/lab.h"

/* The scene's. */
void carom_lab_bind_restitution_scale(CaromCollisionLab *lab, GtkScale *scale);

/* A panel's: sliding gives it a restitution of its own. */
void carom_lab_bind_panel_restitution_scale(CaromCollisionLab *lab, GtkScale *scale,
                                            uint32_t panel);
