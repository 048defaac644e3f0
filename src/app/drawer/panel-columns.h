/* A column for each panel, under the panels themselves: a title, then a body that scrolls. */
#pragma once

#include "app/drawer/desk.h"

#define CAROM_TYPE_PANEL_COLUMN (carom_panel_column_get_type())
G_DECLARE_FINAL_TYPE(CaromPanelColumn, carom_panel_column, CAROM, PANEL_COLUMN, GtkBox)

struct _CaromPanelColumn {
  GtkBox parent_instance;
  const CaromDesk *desk;
  uint32_t panel;
  GtkLabel *title;
  GtkButton *record; /* hidden until a tab shows it */
  GtkWidget *body;
  GtkLabel *remark, *frame_remark; /* under the body */
  GtkBox *content;
};

/* `new_body` makes a column's body. */
GtkWidget *carom_panel_columns_new(const CaromDesk *desk,
                                   GtkWidget *(*new_body)(CaromPanelColumn *column));

/* NULL past the scene's last panel. */
CaromPanelColumn *carom_panel_columns_get(GtkWidget *columns, uint32_t panel);

/* Shows a column for each of the scene's panels, and hands them to `refresh`. */
void carom_panel_columns_refresh(GtkWidget *columns, bool afresh,
                                 void (*refresh)(CaromPanelColumn *column, bool afresh));
