/* The sidebar's rows for collisions, the table, friction, the rules of frames and the timeline. */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_TABLE_SECTION (carom_table_section_get_type())
G_DECLARE_FINAL_TYPE(CaromTableSection, carom_table_section, CAROM, TABLE_SECTION, GtkBox)

GtkWidget *carom_table_section_new(CaromCollisionLab *lab);
