/* The panels side by side, below the prompts of "Predict, then see". */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_STAGE (carom_stage_get_type())
G_DECLARE_FINAL_TYPE(CaromStage, carom_stage, CAROM, STAGE, GtkBox)

GtkWidget *carom_stage_new(CaromCollisionLab *lab);
