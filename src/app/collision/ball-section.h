/* The sidebar's rows for one ball, as it is at t = 0. */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_BALL_SECTION (carom_ball_section_get_type())
G_DECLARE_FINAL_TYPE(CaromBallSection, carom_ball_section, CAROM, BALL_SECTION, GtkBox)

GtkWidget *carom_ball_section_new(CaromCollisionLab *lab);

/* Translated: "Ball 2", with its label if it has one. */
char *carom_lab_dup_ball_title(CaromCollisionLab *lab);
