/* A sidebar row with a title and one control, which takes the title as its accessible name:
 *
 *   <object class="CaromControlRow">
 *     <property name="title" translatable="yes">Walls</property>
 *     <property name="control"><object class="GtkSwitch" id="walls"/></property>
 *   </object> */
#pragma once

#include <gtk/gtk.h>

#define CAROM_TYPE_CONTROL_ROW (carom_control_row_get_type())
G_DECLARE_FINAL_TYPE(CaromControlRow, carom_control_row, CAROM, CONTROL_ROW, GtkBox)
